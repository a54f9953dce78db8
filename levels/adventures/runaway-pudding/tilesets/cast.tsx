<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cast" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <properties>
  <property name="markers" type="bool" value="true" />
 </properties>
 <image source="cast.png" width="128" height="48" />
 <tile id="0" type="monster">
  <properties>
   <property name="kind" value="dough-golem" />
  </properties>
 </tile>
 <tile id="1" type="monster">
  <properties>
   <property name="kind" value="gingerbread-archer" />
  </properties>
 </tile>
 <tile id="2" type="monster">
  <properties>
   <property name="kind" value="gingerbread-guard" />
  </properties>
 </tile>
 <tile id="3" type="monster">
  <properties>
   <property name="kind" value="hot-cross-bun" />
  </properties>
 </tile>
 <tile id="4" type="monster">
  <properties>
   <property name="kind" value="jam-blob" />
  </properties>
 </tile>
 <tile id="5" type="monster">
  <properties>
   <property name="kind" value="king-custard-flambe" />
  </properties>
 </tile>
 <tile id="6" type="monster">
  <properties>
   <property name="kind" value="king-custard" />
  </properties>
 </tile>
 <tile id="7" type="monster">
  <properties>
   <property name="kind" value="meringue-mage" />
  </properties>
 </tile>
 <tile id="8" type="monster">
  <properties>
   <property name="kind" value="piglet" />
  </properties>
 </tile>
 <tile id="9" type="monster">
  <properties>
   <property name="kind" value="sugar-wasp" />
  </properties>
 </tile>
 <tile id="10" type="monster">
  <properties>
   <property name="kind" value="toll-goose" />
  </properties>
 </tile>
 <tile id="11" type="monster">
  <properties>
   <property name="kind" value="gosling" />
  </properties>
 </tile>
 <tile id="12" type="person">
  <properties>
   <property name="sprite" value="baker" />
  </properties>
 </tile>
 <tile id="13" type="person">
  <properties>
   <property name="sprite" value="beekeeper" />
  </properties>
 </tile>
 <tile id="14" type="person">
  <properties>
   <property name="sprite" value="child" />
  </properties>
 </tile>
 <tile id="15" type="person">
  <properties>
   <property name="sprite" value="dough-golem" />
  </properties>
 </tile>
 <tile id="16" type="person">
  <properties>
   <property name="sprite" value="mayor" />
  </properties>
 </tile>
 <tile id="17" type="person">
  <properties>
   <property name="sprite" value="miller" />
  </properties>
 </tile>
 <tile id="18" type="person">
  <properties>
   <property name="sprite" value="piglet" />
  </properties>
 </tile>
 <tile id="19" type="person">
  <properties>
   <property name="sprite" value="toll-goose" />
  </properties>
 </tile>
</tileset>
