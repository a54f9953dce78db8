<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="treats" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="treats.png" width="256" height="160" />
 <tile id="0">
  <properties>
   <property name="look" value="tent-red" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="tent-red" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="tent-blue" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="tent-blue" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="cake-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="cake-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="jam-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="jam-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="apple-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="apple-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="plum-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="plum-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="oven" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="320" />
   <frame tileid="128" duration="320" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="oven" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="13" duration="320" />
   <frame tileid="129" duration="320" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="millwheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="14" duration="320" />
   <frame tileid="130" duration="320" />
   <frame tileid="132" duration="320" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="millwheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="15" duration="320" />
   <frame tileid="131" duration="320" />
   <frame tileid="133" duration="320" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="tent-red" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="tent-red" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="tent-blue" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="tent-blue" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="cake-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="look" value="cake-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="jam-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="look" value="jam-stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="apple-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="look" value="apple-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="look" value="plum-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="look" value="plum-tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="oven" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="28" duration="320" />
   <frame tileid="144" duration="320" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="look" value="oven" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="29" duration="320" />
   <frame tileid="145" duration="320" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="millwheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="30" duration="320" />
   <frame tileid="146" duration="320" />
   <frame tileid="148" duration="320" />
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="millwheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="31" duration="320" />
   <frame tileid="147" duration="320" />
   <frame tileid="149" duration="320" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="giant-cake" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="giant-cake" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="cake-table" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="cake-table" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="maypole" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="candy-cane" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="lollipop" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="look" value="beehive" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="flour-sacks" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="look" value="jam-jars" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="cupcake" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="look" value="gumdrop-green" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="look" value="gumdrop-violet" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="look" value="apple-basket" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="look" value="mixing-bowl" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="look" value="toll-post" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="giant-cake" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="look" value="giant-cake" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="look" value="bunting-pole" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="look" value="maypole" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="look" value="candy-cane" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="look" value="lollipop" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="look" value="bunting" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="look" value="bunting-side" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="look" value="flour-spill" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="look" value="jam-splash" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="look" value="sprinkles" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="look" value="windfalls" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="look" value="daisies" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="look" value="crumbs" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="look" value="picnic-blanket" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="look" value="picnic-blanket" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="look" value="picnic-blanket" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="look" value="picnic-blanket" />
  </properties>
 </tile>
</tileset>
