<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="9" columns="9">
 <image source="tiles.png" width="72" height="8"/>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="ledge"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="ore"/>
  </properties>
 </tile>
 <tile id="6" type="wall"/>
 <tile id="7">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
