<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="start" color="#ff55cc66" />
 <objecttype name="exit" color="#ff55cc66">
  <property name="to" type="file" default="" />
  <property name="back" type="bool" default="false" />
  <property name="portal" type="bool" default="false" />
  <property name="text" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="monster" color="#ffdd5544">
  <property name="ac" type="int" default="0" />
  <property name="asleep" type="bool" default="false" />
  <property name="behaviour" type="string" default="" propertytype="Behaviour" />
  <property name="boss_dice" type="int" default="0" />
  <property name="caster_level" type="int" default="0" />
  <property name="die" type="int" default="0" />
  <property name="drops" type="string" default="" />
  <property name="element" type="string" default="" propertytype="Element" />
  <property name="enchantment" type="int" default="0" />
  <property name="immune" type="string" default="" />
  <property name="kind" type="string" default="" propertytype="Kind" />
  <property name="party" type="int" default="1" />
  <property name="resists" type="string" default="" />
  <property name="scales" type="bool" default="false" />
  <property name="scores" type="string" default="" />
  <property name="sprite" type="string" default="" propertytype="Starvault monster sprite" />
  <property name="text" type="string" default="" />
  <property name="traits" type="string" default="" propertytype="Starvault trait" />
  <property name="weak" type="string" default="" />
  <property name="weapon" type="string" default="" />
  <property name="weight" type="float" default="0.0" />
  <property name="target" type="object" default="0" />
  <property name="deed" type="string" default="" />
  <property name="dialogue" type="string" default="" propertytype="Starvault dialogue" />
  <property name="band" type="string" default="" />
  <property name="hostile" type="bool" default="false" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="door" color="#ffe0b050">
  <property name="locked" type="bool" default="false" />
  <property name="key" type="string" default="" />
  <property name="dc" type="int" default="0" />
  <property name="secret" type="bool" default="false" />
  <property name="open" type="bool" default="false" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="key" color="#ffe0b050">
  <property name="key" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="item" color="#ffe0b050">
  <property name="item" type="string" default="" propertytype="Item" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="chest" color="#ffe0b050">
  <property name="gold" type="int" default="0" />
  <property name="items" type="string" default="" />
  <property name="locked" type="bool" default="false" />
  <property name="key" type="string" default="" />
  <property name="dc" type="int" default="0" />
  <property name="hoard" type="string" default="" propertytype="Hoard" />
  <property name="deed" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="trap" color="#ffe0b050">
  <property name="dc" type="int" default="0" />
  <property name="damage" type="string" default="1d6" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="lever" color="#ffe0b050">
  <property name="target" type="object" default="0" />
  <property name="deed" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="boulder" color="#ffe0b050">
  <property name="weight" type="float" default="200.0" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="light" color="#ffe0b050">
  <property name="radius" type="int" default="5" />
  <property name="color" type="color" default="#ffffbe78" />
  <property name="lit" type="bool" default="true" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="camp" color="#ffe0b050">
  <property name="radius" type="int" default="5" />
  <property name="color" type="color" default="#ffffbe78" />
  <property name="supplies" type="int" default="0" />
  <property name="text" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="sign" color="#ffe0b050">
  <property name="text" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="plant" color="#ffe0b050">
  <property name="text" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="goal" color="#ffe0b050">
  <property name="text" type="string" default="" />
  <property name="xp" type="int" default="0" />
  <property name="deed" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="waypoint" color="#ffe0b050">
  <property name="target" type="object" default="0" />
 </objecttype>
 <objecttype name="workshop" color="#ffe0b050">
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="forge" color="#ffe0b050">
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="stash" color="#ffe0b050">
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="person" color="#ffe0b050">
  <property name="sprite" type="string" default="" propertytype="Folk" />
  <property name="text" type="string" default="" />
  <property name="service" type="string" default="" propertytype="Service" />
  <property name="items" type="string" default="" />
  <property name="dialogue" type="string" default="" propertytype="Starvault dialogue" />
  <property name="band" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="quest" color="#ffe0b050">
  <property name="target" type="object" default="0" />
  <property name="deed" type="string" default="" />
  <property name="wants" type="string" default="" />
  <property name="done" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="thanks" type="string" default="" />
  <property name="xp" type="int" default="0" />
  <property name="gold" type="int" default="0" />
  <property name="items" type="string" default="" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="shortcut" color="#ffe0b050">
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="barrel" color="#ffe0b050">
  <property name="holds" type="string" default="water" propertytype="Barrel holds" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="brazier" color="#ffe0b050">
  <property name="radius" type="int" default="5" />
  <property name="color" type="color" default="#ffffbe78" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="ward" color="#ffe0b050">
  <property name="reach" type="int" default="12" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
 <objecttype name="trigger" color="#ffe0b050">
  <property name="deed" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="dialogue" type="string" default="" propertytype="Starvault dialogue" />
  <property name="band" type="string" default="" />
  <property name="target" type="object" default="0" />
  <property name="damage" type="string" default="" />
  <property name="status" type="string" default="" propertytype="Starvault trait" />
  <property name="seconds" type="int" default="0" />
  <property name="dc" type="int" default="0" />
  <property name="sound" type="string" default="" propertytype="Starvault sound" />
  <property name="repeats" type="bool" default="false" />
  <property name="anywhere" type="bool" default="false" />
  <property name="after" type="string" default="" />
  <property name="until" type="string" default="" />
 </objecttype>
</objecttypes>
