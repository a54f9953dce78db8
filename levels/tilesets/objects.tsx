<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="objects" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <properties>
  <property name="markers" type="bool" value="true" />
 </properties>
 <image source="objects.png" width="256" height="208" />
 <tile id="0" type="start" />
 <tile id="1" type="exit" />
 <tile id="2" type="exit">
  <properties>
   <property name="portal" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" type="goal" />
 <tile id="4" type="door" />
 <tile id="5" type="door">
  <properties>
   <property name="locked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6" type="door" />
 <tile id="7" type="door">
  <properties>
   <property name="locked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="door">
  <properties>
   <property name="locked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="door">
  <properties>
   <property name="secret" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10" type="lever" />
 <tile id="11" type="trap" />
 <tile id="12" type="boulder" />
 <tile id="13" type="chest" />
 <tile id="14" type="chest">
  <properties>
   <property name="locked" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="chest">
  <properties>
   <property name="hoard" value="notable" />
  </properties>
 </tile>
 <tile id="16" type="key" />
 <tile id="17" type="item" />
 <tile id="18" type="light" />
 <tile id="19" type="light">
  <properties>
   <property name="lit" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="20" type="light" />
 <tile id="21" type="camp" />
 <tile id="22" type="sign" />
 <tile id="23" type="plant" />
 <tile id="24" type="workshop" />
 <tile id="25" type="forge" />
 <tile id="26" type="stash" />
 <tile id="27" type="waypoint" />
 <tile id="28" type="person" />
 <tile id="29" type="quest" />
 <tile id="30" type="shortcut" />
 <tile id="31" type="ward" />
 <tile id="32" type="monster">
  <properties>
   <property name="kind" value="rat" />
  </properties>
 </tile>
 <tile id="33" type="monster">
  <properties>
   <property name="kind" value="bat" />
  </properties>
 </tile>
 <tile id="34" type="monster">
  <properties>
   <property name="kind" value="kobold" />
  </properties>
 </tile>
 <tile id="35" type="monster">
  <properties>
   <property name="kind" value="kobold-slinger" />
  </properties>
 </tile>
 <tile id="36" type="monster">
  <properties>
   <property name="kind" value="goblin" />
  </properties>
 </tile>
 <tile id="37" type="monster">
  <properties>
   <property name="kind" value="goblin-archer" />
  </properties>
 </tile>
 <tile id="38" type="monster">
  <properties>
   <property name="kind" value="goblin-shaman" />
  </properties>
 </tile>
 <tile id="39" type="monster">
  <properties>
   <property name="kind" value="goblin-cutpurse" />
  </properties>
 </tile>
 <tile id="40" type="monster">
  <properties>
   <property name="kind" value="skeleton" />
  </properties>
 </tile>
 <tile id="41" type="monster">
  <properties>
   <property name="kind" value="skeleton-archer" />
  </properties>
 </tile>
 <tile id="42" type="monster">
  <properties>
   <property name="kind" value="zombie" />
  </properties>
 </tile>
 <tile id="43" type="monster">
  <properties>
   <property name="kind" value="orc" />
  </properties>
 </tile>
 <tile id="44" type="monster">
  <properties>
   <property name="kind" value="cultist" />
  </properties>
 </tile>
 <tile id="45" type="monster">
  <properties>
   <property name="kind" value="wolf" />
  </properties>
 </tile>
 <tile id="46" type="monster">
  <properties>
   <property name="kind" value="spider" />
  </properties>
 </tile>
 <tile id="47" type="monster">
  <properties>
   <property name="kind" value="slime" />
  </properties>
 </tile>
 <tile id="48" type="monster">
  <properties>
   <property name="kind" value="mimic" />
  </properties>
 </tile>
 <tile id="49" type="monster">
  <properties>
   <property name="kind" value="shade" />
  </properties>
 </tile>
 <tile id="50" type="monster">
  <properties>
   <property name="kind" value="dummy" />
  </properties>
 </tile>
 <tile id="51" type="monster">
  <properties>
   <property name="kind" value="orc-chief" />
  </properties>
 </tile>
 <tile id="52" type="monster">
  <properties>
   <property name="kind" value="tiger" />
  </properties>
 </tile>
 <tile id="53" type="monster">
  <properties>
   <property name="kind" value="bear" />
  </properties>
 </tile>
 <tile id="54" type="monster">
  <properties>
   <property name="kind" value="sentinel" />
  </properties>
 </tile>
 <tile id="55" type="monster">
  <properties>
   <property name="kind" value="ogre" />
  </properties>
 </tile>
 <tile id="56" type="monster">
  <properties>
   <property name="kind" value="troll" />
  </properties>
 </tile>
 <tile id="57" type="monster">
  <properties>
   <property name="kind" value="dragon" />
  </properties>
 </tile>
 <tile id="58" type="monster">
  <properties>
   <property name="kind" value="colossus" />
  </properties>
 </tile>
 <tile id="59" type="monster">
  <properties>
   <property name="kind" value="toad" />
  </properties>
 </tile>
 <tile id="60" type="monster">
  <properties>
   <property name="kind" value="hawk" />
  </properties>
 </tile>
 <tile id="61" type="monster">
  <properties>
   <property name="kind" value="ghoul" />
  </properties>
 </tile>
 <tile id="62" type="monster">
  <properties>
   <property name="kind" value="bone-hound" />
  </properties>
 </tile>
 <tile id="63" type="monster">
  <properties>
   <property name="kind" value="grave-priest" />
  </properties>
 </tile>
 <tile id="64" type="monster">
  <properties>
   <property name="kind" value="embalmer" />
  </properties>
 </tile>
 <tile id="65" type="monster">
  <properties>
   <property name="kind" value="cave-crawler" />
  </properties>
 </tile>
 <tile id="66" type="monster">
  <properties>
   <property name="kind" value="rock-beetle" />
  </properties>
 </tile>
 <tile id="67" type="monster">
  <properties>
   <property name="kind" value="bugbear" />
  </properties>
 </tile>
 <tile id="68" type="monster">
  <properties>
   <property name="kind" value="powder-kobold" />
  </properties>
 </tile>
 <tile id="69" type="monster">
  <properties>
   <property name="kind" value="minotaur" />
  </properties>
 </tile>
 <tile id="70" type="monster">
  <properties>
   <property name="kind" value="thorn-walker" />
  </properties>
 </tile>
 <tile id="71" type="monster">
  <properties>
   <property name="kind" value="bog-serpent" />
  </properties>
 </tile>
 <tile id="72" type="monster">
  <properties>
   <property name="kind" value="spore-cap" />
  </properties>
 </tile>
 <tile id="73" type="monster">
  <properties>
   <property name="kind" value="giant-wasp" />
  </properties>
 </tile>
 <tile id="74" type="monster">
  <properties>
   <property name="kind" value="bog-witch" />
  </properties>
 </tile>
 <tile id="75" type="monster">
  <properties>
   <property name="kind" value="briar-queen" />
  </properties>
 </tile>
 <tile id="76" type="monster">
  <properties>
   <property name="kind" value="clockwork-soldier" />
  </properties>
 </tile>
 <tile id="77" type="monster">
  <properties>
   <property name="kind" value="brass-hound" />
  </properties>
 </tile>
 <tile id="78" type="monster">
  <properties>
   <property name="kind" value="slag-ooze" />
  </properties>
 </tile>
 <tile id="79" type="monster">
  <properties>
   <property name="kind" value="fire-imp" />
  </properties>
 </tile>
 <tile id="80" type="monster">
  <properties>
   <property name="kind" value="forge-golem" />
  </properties>
 </tile>
 <tile id="81" type="monster">
  <properties>
   <property name="kind" value="gargoyle" />
  </properties>
 </tile>
 <tile id="82" type="monster">
  <properties>
   <property name="kind" value="hollow-armour" />
  </properties>
 </tile>
 <tile id="83" type="monster">
  <properties>
   <property name="kind" value="basilisk" />
  </properties>
 </tile>
 <tile id="84" type="monster">
  <properties>
   <property name="kind" value="watcher" />
  </properties>
 </tile>
 <tile id="85" type="monster">
  <properties>
   <property name="kind" value="chimera" />
  </properties>
 </tile>
 <tile id="86" type="monster">
  <properties>
   <property name="kind" value="cave-giant" />
  </properties>
 </tile>
 <tile id="87" type="monster">
  <properties>
   <property name="kind" value="troll-whelp" />
  </properties>
 </tile>
 <tile id="88" type="monster">
  <properties>
   <property name="kind" value="harpy" />
  </properties>
 </tile>
 <tile id="89" type="monster">
  <properties>
   <property name="kind" value="star-knight" />
  </properties>
 </tile>
 <tile id="90" type="monster">
  <properties>
   <property name="kind" value="void-stalker" />
  </properties>
 </tile>
 <tile id="91" type="monster">
  <properties>
   <property name="kind" value="star-wisp" />
  </properties>
 </tile>
 <tile id="92" type="monster">
  <properties>
   <property name="kind" value="wizard-king" />
  </properties>
 </tile>
 <tile id="93" type="monster">
  <properties>
   <property name="kind" value="shield-bearer" />
  </properties>
 </tile>
 <tile id="94" type="monster">
  <properties>
   <property name="kind" value="oil-thrower" />
  </properties>
 </tile>
 <tile id="95" type="monster">
  <properties>
   <property name="kind" value="torch-bearer" />
  </properties>
 </tile>
 <tile id="96" type="monster">
  <properties>
   <property name="kind" value="boar-rider" />
  </properties>
 </tile>
 <tile id="97" type="monster">
  <properties>
   <property name="kind" value="web-spinner" />
  </properties>
 </tile>
 <tile id="98" type="monster">
  <properties>
   <property name="kind" value="wasp-nest" />
  </properties>
 </tile>
 <tile id="99" type="monster">
  <properties>
   <property name="kind" value="iron-ram" />
  </properties>
 </tile>
 <tile id="100" type="monster">
  <properties>
   <property name="kind" value="gaoler" />
  </properties>
 </tile>
 <tile id="101" type="monster">
  <properties>
   <property name="kind" value="bone-caller" />
  </properties>
 </tile>
 <tile id="102" type="monster">
  <properties>
   <property name="kind" value="orc-shaman" />
  </properties>
 </tile>
 <tile id="103" type="monster">
  <properties>
   <property name="kind" value="storm-caller" />
  </properties>
 </tile>
 <tile id="104" type="monster">
  <properties>
   <property name="kind" value="cinder-priest" />
  </properties>
 </tile>
 <tile id="105" type="monster">
  <properties>
   <property name="kind" value="rune-warder" />
  </properties>
 </tile>
 <tile id="106" type="monster">
  <properties>
   <property name="kind" value="rime-witch" />
  </properties>
 </tile>
 <tile id="107" type="monster">
  <properties>
   <property name="kind" value="void-weaver" />
  </properties>
 </tile>
 <tile id="108" type="monster">
  <properties>
   <property name="kind" value="powder-baron" />
  </properties>
 </tile>
 <tile id="109" type="monster">
  <properties>
   <property name="kind" value="widow" />
  </properties>
 </tile>
 <tile id="110" type="monster">
  <properties>
   <property name="kind" value="gravel-mother" />
  </properties>
 </tile>
 <tile id="111" type="monster">
  <properties>
   <property name="kind" value="eel-king" />
  </properties>
 </tile>
 <tile id="112" type="monster">
  <properties>
   <property name="kind" value="kiln" />
  </properties>
 </tile>
 <tile id="113" type="monster">
  <properties>
   <property name="kind" value="astronomer" />
  </properties>
 </tile>
 <tile id="192" type="barrel">
  <properties>
   <property name="holds" value="powder" />
  </properties>
 </tile>
 <tile id="193" type="barrel">
  <properties>
   <property name="holds" value="oil" />
  </properties>
 </tile>
 <tile id="194" type="barrel">
  <properties>
   <property name="holds" value="water" />
  </properties>
 </tile>
 <tile id="195" type="brazier" />
 <tile id="196" type="trigger" />
 <tile id="197" type="monster" />
 <tile id="198" type="reliquary" />
</tileset>
