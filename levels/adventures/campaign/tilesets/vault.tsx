<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="vault" tilewidth="16" tileheight="16" tilecount="1024" columns="16">
 <image source="vault.png" width="256" height="1024" />
 <tile id="0">
  <properties>
   <property name="look" value="flagstone" />
  </properties>
 </tile>
 <tile id="1" probability="0.3">
  <properties>
   <property name="look" value="flagstone" />
  </properties>
 </tile>
 <tile id="2" probability="0.3">
  <properties>
   <property name="look" value="flagstone" />
  </properties>
 </tile>
 <tile id="3" probability="0.3">
  <properties>
   <property name="look" value="flagstone" />
  </properties>
 </tile>
 <tile id="4" probability="0.05">
  <properties>
   <property name="look" value="flagstone" />
  </properties>
 </tile>
 <tile id="5" probability="0.05">
  <properties>
   <property name="look" value="flagstone" />
  </properties>
 </tile>
 <tile id="6" probability="0.05">
  <properties>
   <property name="look" value="flagstone" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="look" value="lone-wall" />
  </properties>
 </tile>
 <tile id="16" type="wall" />
 <tile id="17" type="wall" />
 <tile id="18" type="wall" />
 <tile id="19" type="wall" />
 <tile id="20" type="wall" />
 <tile id="21" type="wall" />
 <tile id="22" type="wall" />
 <tile id="23" type="wall" />
 <tile id="24" type="wall" />
 <tile id="25" type="wall" />
 <tile id="26" type="wall" />
 <tile id="27" type="wall" probability="0.3" />
 <tile id="28" type="wall" probability="0.3" />
 <tile id="29" type="wall" probability="0.05" />
 <tile id="30" type="wall" probability="0.05" />
 <tile id="31" type="wall" />
 <tile id="32" type="wall" />
 <tile id="33" type="wall" />
 <tile id="34" type="wall" />
 <tile id="35" type="wall" />
 <tile id="36" type="wall" />
 <tile id="37" type="wall" />
 <tile id="38" type="wall" />
 <tile id="39" type="wall" />
 <tile id="40" type="wall" />
 <tile id="41" type="wall" />
 <tile id="42" type="wall" />
 <tile id="43" type="wall" />
 <tile id="44" type="wall" />
 <tile id="45" type="wall" />
 <tile id="46" type="wall" />
 <tile id="47" type="wall" />
 <tile id="48" type="wall" />
 <tile id="49" type="wall" />
 <tile id="50" type="wall" />
 <tile id="51" type="wall" />
 <tile id="52" type="wall" />
 <tile id="53" type="wall" />
 <tile id="54" type="wall" />
 <tile id="55" type="wall" />
 <tile id="56" type="wall" />
 <tile id="57" type="wall" />
 <tile id="58" type="wall" />
 <tile id="59" type="wall" />
 <tile id="60" type="wall" />
 <tile id="61" type="wall" probability="0.3" />
 <tile id="62" type="wall" probability="0.3" />
 <tile id="63" type="wall" probability="0.05" />
 <tile id="64" type="wall" probability="0.05" />
 <tile id="65" type="wall" />
 <tile id="66" type="wall" />
 <tile id="67" type="wall" />
 <tile id="68" type="wall" />
 <tile id="69" type="wall" />
 <tile id="80">
  <properties>
   <property name="look" value="ore" />
   <property name="terrain" value="ore" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="look" value="ore-facing-south" />
   <property name="terrain" value="ore" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="look" value="ore-facing-north" />
   <property name="terrain" value="ore" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="look" value="ore-facing-west" />
   <property name="terrain" value="ore" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="look" value="ore-facing-east" />
   <property name="terrain" value="ore" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="look" value="ledge" />
   <property name="terrain" value="ledge" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="look" value="ledge-facing-west" />
   <property name="terrain" value="ledge" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="look" value="shadow-below" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="look" value="shadow-beside" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="look" value="shadow-nook" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="look" value="shadow-corner" />
  </properties>
 </tile>
 <tile id="97" probability="0.3" />
 <tile id="98" probability="0.3" />
 <tile id="99" probability="0.05" />
 <tile id="145" probability="0.3" />
 <tile id="177" probability="0.3" />
 <tile id="209" probability="0.3" />
 <tile id="210" probability="0.3" />
 <tile id="211" probability="0.05" />
 <tile id="240">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="257" probability="0.3">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="258" probability="0.3">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="259" probability="0.05">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="288" duration="320" />
   <frame tileid="304" duration="320" />
   <frame tileid="320" duration="320" />
   <frame tileid="304" duration="320" />
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="289" duration="320" />
   <frame tileid="305" duration="320" />
   <frame tileid="321" duration="320" />
   <frame tileid="305" duration="320" />
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="290" duration="320" />
   <frame tileid="306" duration="320" />
   <frame tileid="322" duration="320" />
   <frame tileid="306" duration="320" />
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="291" duration="320" />
   <frame tileid="307" duration="320" />
   <frame tileid="323" duration="320" />
   <frame tileid="307" duration="320" />
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="292" duration="320" />
   <frame tileid="308" duration="320" />
   <frame tileid="324" duration="320" />
   <frame tileid="308" duration="320" />
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="293" duration="320" />
   <frame tileid="309" duration="320" />
   <frame tileid="325" duration="320" />
   <frame tileid="309" duration="320" />
  </animation>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="294" duration="320" />
   <frame tileid="310" duration="320" />
   <frame tileid="326" duration="320" />
   <frame tileid="310" duration="320" />
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="295" duration="320" />
   <frame tileid="311" duration="320" />
   <frame tileid="327" duration="320" />
   <frame tileid="311" duration="320" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="296" duration="320" />
   <frame tileid="312" duration="320" />
   <frame tileid="328" duration="320" />
   <frame tileid="312" duration="320" />
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="297" duration="320" />
   <frame tileid="313" duration="320" />
   <frame tileid="329" duration="320" />
   <frame tileid="313" duration="320" />
  </animation>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="298" duration="320" />
   <frame tileid="314" duration="320" />
   <frame tileid="330" duration="320" />
   <frame tileid="314" duration="320" />
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="299" duration="320" />
   <frame tileid="315" duration="320" />
   <frame tileid="331" duration="320" />
   <frame tileid="315" duration="320" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="300" duration="320" />
   <frame tileid="316" duration="320" />
   <frame tileid="332" duration="320" />
   <frame tileid="316" duration="320" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="301" duration="320" />
   <frame tileid="317" duration="320" />
   <frame tileid="333" duration="320" />
   <frame tileid="317" duration="320" />
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="302" duration="320" />
   <frame tileid="318" duration="320" />
   <frame tileid="334" duration="320" />
   <frame tileid="318" duration="320" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="look" value="rubble" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="look" value="rubble-heap" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="look" value="pebbles" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="look" value="bones" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="look" value="skull" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="look" value="fallen-guard" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="look" value="straw" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="look" value="tufts" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="look" value="mushrooms" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="look" value="puddle" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="look" value="stain" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="look" value="papers" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="look" value="coins" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="look" value="candles" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="look" value="drain" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="look" value="scrapes" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="look" value="web-left" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="look" value="web-right" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="look" value="flowers-pink" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="look" value="flowers-blue" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="look" value="lily" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="look" value="cloud" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="look" value="steps" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="look" value="bedroll" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="look" value="stool" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="look" value="sacks" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="look" value="star-inlay" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="look" value="broken-cart" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="look" value="banner-blue" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="look" value="banner-goblin" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="look" value="star-chart" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="look" value="arms" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="look" value="chains" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="look" value="arrow-slit" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="look" value="niche" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="look" value="ivy" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="look" value="outfall" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="look" value="rails" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="look" value="pillar" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="look" value="pillar-broken" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="look" value="pillar-white" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="look" value="barrel" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="look" value="crate" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="look" value="urn" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="look" value="shelves" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="look" value="shelves-of-jars" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="look" value="weapon-rack" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="look" value="bed" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="look" value="altar" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="look" value="gargoyle" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="look" value="cauldron" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="look" value="cage" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="look" value="target" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="look" value="crystal" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="look" value="bush" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="look" value="rockfall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="look" value="table" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="look" value="table" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="look" value="tomb" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="look" value="tomb" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="look" value="wizard-king" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="look" value="throne" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="look" value="orrery" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="look" value="orrery" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="look" value="tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="look" value="tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="look" value="winch" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="look" value="winch" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="look" value="ore-cart" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="look" value="pit-prop" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="look" value="wizard-king" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="look" value="orrery" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="look" value="orrery" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="look" value="tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="look" value="tree" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="465" probability="0.3" />
 <tile id="466" probability="0.3" />
 <tile id="467" probability="0.05" />
 <tile id="496">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="497" probability="0.3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="498" probability="0.3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="528" duration="320" />
   <frame tileid="560" duration="320" />
   <frame tileid="592" duration="320" />
   <frame tileid="560" duration="320" />
  </animation>
 </tile>
 <tile id="529" probability="0.3">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="529" duration="320" />
   <frame tileid="561" duration="320" />
   <frame tileid="593" duration="320" />
   <frame tileid="561" duration="320" />
  </animation>
 </tile>
 <tile id="530" probability="0.3">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="530" duration="320" />
   <frame tileid="562" duration="320" />
   <frame tileid="594" duration="320" />
   <frame tileid="562" duration="320" />
  </animation>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="531" duration="320" />
   <frame tileid="563" duration="320" />
   <frame tileid="595" duration="320" />
   <frame tileid="563" duration="320" />
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="532" duration="320" />
   <frame tileid="564" duration="320" />
   <frame tileid="596" duration="320" />
   <frame tileid="564" duration="320" />
  </animation>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="533" duration="320" />
   <frame tileid="565" duration="320" />
   <frame tileid="597" duration="320" />
   <frame tileid="565" duration="320" />
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="534" duration="320" />
   <frame tileid="566" duration="320" />
   <frame tileid="598" duration="320" />
   <frame tileid="566" duration="320" />
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="535" duration="320" />
   <frame tileid="567" duration="320" />
   <frame tileid="599" duration="320" />
   <frame tileid="567" duration="320" />
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="536" duration="320" />
   <frame tileid="568" duration="320" />
   <frame tileid="600" duration="320" />
   <frame tileid="568" duration="320" />
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="537" duration="320" />
   <frame tileid="569" duration="320" />
   <frame tileid="601" duration="320" />
   <frame tileid="569" duration="320" />
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="538" duration="320" />
   <frame tileid="570" duration="320" />
   <frame tileid="602" duration="320" />
   <frame tileid="570" duration="320" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="539" duration="320" />
   <frame tileid="571" duration="320" />
   <frame tileid="603" duration="320" />
   <frame tileid="571" duration="320" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="540" duration="320" />
   <frame tileid="572" duration="320" />
   <frame tileid="604" duration="320" />
   <frame tileid="572" duration="320" />
  </animation>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="541" duration="320" />
   <frame tileid="573" duration="320" />
   <frame tileid="605" duration="320" />
   <frame tileid="573" duration="320" />
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="542" duration="320" />
   <frame tileid="574" duration="320" />
   <frame tileid="606" duration="320" />
   <frame tileid="574" duration="320" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="543" duration="320" />
   <frame tileid="575" duration="320" />
   <frame tileid="607" duration="320" />
   <frame tileid="575" duration="320" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
  <animation>
   <frame tileid="544" duration="320" />
   <frame tileid="576" duration="320" />
   <frame tileid="608" duration="320" />
   <frame tileid="576" duration="320" />
  </animation>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="lava" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="624" duration="320" />
   <frame tileid="656" duration="320" />
   <frame tileid="688" duration="320" />
   <frame tileid="656" duration="320" />
  </animation>
 </tile>
 <tile id="625" probability="0.3">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="625" duration="320" />
   <frame tileid="657" duration="320" />
   <frame tileid="689" duration="320" />
   <frame tileid="657" duration="320" />
  </animation>
 </tile>
 <tile id="626" probability="0.3">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="626" duration="320" />
   <frame tileid="658" duration="320" />
   <frame tileid="690" duration="320" />
   <frame tileid="658" duration="320" />
  </animation>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="627" duration="320" />
   <frame tileid="659" duration="320" />
   <frame tileid="691" duration="320" />
   <frame tileid="659" duration="320" />
  </animation>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="628" duration="320" />
   <frame tileid="660" duration="320" />
   <frame tileid="692" duration="320" />
   <frame tileid="660" duration="320" />
  </animation>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="629" duration="320" />
   <frame tileid="661" duration="320" />
   <frame tileid="693" duration="320" />
   <frame tileid="661" duration="320" />
  </animation>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="630" duration="320" />
   <frame tileid="662" duration="320" />
   <frame tileid="694" duration="320" />
   <frame tileid="662" duration="320" />
  </animation>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="631" duration="320" />
   <frame tileid="663" duration="320" />
   <frame tileid="695" duration="320" />
   <frame tileid="663" duration="320" />
  </animation>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="632" duration="320" />
   <frame tileid="664" duration="320" />
   <frame tileid="696" duration="320" />
   <frame tileid="664" duration="320" />
  </animation>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="633" duration="320" />
   <frame tileid="665" duration="320" />
   <frame tileid="697" duration="320" />
   <frame tileid="665" duration="320" />
  </animation>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="634" duration="320" />
   <frame tileid="666" duration="320" />
   <frame tileid="698" duration="320" />
   <frame tileid="666" duration="320" />
  </animation>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="635" duration="320" />
   <frame tileid="667" duration="320" />
   <frame tileid="699" duration="320" />
   <frame tileid="667" duration="320" />
  </animation>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="636" duration="320" />
   <frame tileid="668" duration="320" />
   <frame tileid="700" duration="320" />
   <frame tileid="668" duration="320" />
  </animation>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="637" duration="320" />
   <frame tileid="669" duration="320" />
   <frame tileid="701" duration="320" />
   <frame tileid="669" duration="320" />
  </animation>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="638" duration="320" />
   <frame tileid="670" duration="320" />
   <frame tileid="702" duration="320" />
   <frame tileid="670" duration="320" />
  </animation>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="639" duration="320" />
   <frame tileid="671" duration="320" />
   <frame tileid="703" duration="320" />
   <frame tileid="671" duration="320" />
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
  <animation>
   <frame tileid="640" duration="320" />
   <frame tileid="672" duration="320" />
   <frame tileid="704" duration="320" />
   <frame tileid="672" duration="320" />
  </animation>
 </tile>
 <tile id="656">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="look" value="window" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="look" value="house-door" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="look" value="skull-niche" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="look" value="star-glass" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="look" value="pipes" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="look" value="bone-pile" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="look" value="glow-fungus" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="look" value="reeds" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="look" value="roots" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="look" value="rope-bridge" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="look" value="rope-bridge-side" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="look" value="grate" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="look" value="conveyor" />
  </properties>
  <animation>
   <frame tileid="732" duration="320" />
   <frame tileid="912" duration="320" />
   <frame tileid="913" duration="320" />
   <frame tileid="914" duration="320" />
  </animation>
 </tile>
 <tile id="733">
  <properties>
   <property name="look" value="rails-side" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="look" value="inn-sign" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="look" value="shop-sign" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="look" value="smith-sign" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="look" value="potion-sign" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="look" value="chimney" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="look" value="dormer" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="look" value="fence" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="look" value="fence-side" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="look" value="counter" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="look" value="counter-side" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="look" value="hedge" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="look" value="well" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="look" value="lamp-post" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="look" value="hay" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="look" value="hearth" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="792" duration="320" />
   <frame tileid="915" duration="320" />
  </animation>
 </tile>
 <tile id="793">
  <properties>
   <property name="look" value="pew" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="look" value="gravestone" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="look" value="sarcophagus" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="look" value="stalagmite" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="look" value="tool-tub" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="look" value="giant-flower" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="look" value="gears" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="799" duration="320" />
   <frame tileid="916" duration="320" />
  </animation>
 </tile>
 <tile id="800">
  <properties>
   <property name="look" value="vat" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="800" duration="320" />
   <frame tileid="917" duration="320" />
  </animation>
 </tile>
 <tile id="801">
  <properties>
   <property name="look" value="telescope" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="look" value="gold-heap" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="look" value="brazier-cold" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="look" value="stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="look" value="stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="look" value="fountain" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="806" duration="320" />
   <frame tileid="918" duration="320" />
  </animation>
 </tile>
 <tile id="807">
  <properties>
   <property name="look" value="fountain" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="807" duration="320" />
   <frame tileid="919" duration="320" />
  </animation>
 </tile>
 <tile id="808">
  <properties>
   <property name="look" value="half-made-golem" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="look" value="oak" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="look" value="oak" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="look" value="pine" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="look" value="hedge-side" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="look" value="stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="look" value="stall" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="look" value="fountain" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="822" duration="320" />
   <frame tileid="934" duration="320" />
  </animation>
 </tile>
 <tile id="823">
  <properties>
   <property name="look" value="fountain" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="823" duration="320" />
   <frame tileid="935" duration="320" />
  </animation>
 </tile>
 <tile id="824">
  <properties>
   <property name="look" value="half-made-golem" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="look" value="oak" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="look" value="oak" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="look" value="pine" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="gas" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="oil" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="ice" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="web" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="editor_only" type="bool" value="true" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Rooms" type="mixed" tile="16">
   <wangcolor name="Wall" color="#5b5760" tile="16" probability="1" />
   <wangcolor name="Floor (hold Ctrl)" color="#757279" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="16" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="18" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="19" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="20" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="21" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="22" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="23" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="24" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="25" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="26" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="27" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="28" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="29" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="30" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="31" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="32" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="33" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="34" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="35" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="36" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="37" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="38" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="39" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="40" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="41" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="42" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="43" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="44" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="45" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="46" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="47" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="48" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="49" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="50" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="51" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="52" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="53" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="54" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="55" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="56" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="57" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="58" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="59" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="60" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="61" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="62" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="63" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="64" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="65" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="66" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="67" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="68" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="69" wangid="2,2,2,2,2,2,1,2" />
  </wangset>
  <wangset name="Marble" type="corner" tile="96">
   <wangcolor name="Marble" color="#666a79" tile="96" probability="1" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="101" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="106" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="109" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="110" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="111" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="112" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="113" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Carpet" type="corner" tile="128">
   <wangcolor name="Carpet" color="#875c69" tile="128" probability="1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="132" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="134" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="135" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="138" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="139" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="140" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="141" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Planks" type="corner" tile="144">
   <wangcolor name="Planks" color="#736766" tile="144" probability="1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="148" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="149" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="153" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="154" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="155" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="158" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="159" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Paving" type="corner" tile="160">
   <wangcolor name="Paving" color="#b9b2ae" tile="160" probability="1" />
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="161" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="162" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="164" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="166" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="167" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="168" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="171" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="172" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="173" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="174" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Earth" type="corner" tile="176">
   <wangcolor name="Earth" color="#766763" tile="176" probability="1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="180" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="181" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="183" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="184" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="185" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="186" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="187" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="188" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="189" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="190" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="191" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Moss" type="corner" tile="192">
   <wangcolor name="Moss" color="#63776b" tile="192" probability="1" />
   <wangtile tileid="192" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="196" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="198" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="199" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="200" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="201" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="202" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="203" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="204" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="205" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="206" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Grass" type="corner" tile="208">
   <wangcolor name="Grass" color="#729577" tile="208" probability="1" />
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="211" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="213" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="214" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="215" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="216" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="218" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="219" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="220" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="221" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="222" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="223" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="224" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="225" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Pit" type="corner" tile="240">
   <wangcolor name="Pit" color="#5b5862" tile="240" probability="1" />
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="241" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="242" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="244" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="246" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="247" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="248" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="249" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="250" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="251" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="252" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="253" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="254" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Sky" type="corner" tile="256">
   <wangcolor name="Sky" color="#706087" tile="256" probability="1" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="259" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="263" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="267" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="268" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="269" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="270" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="271" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="272" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="273" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Water" type="corner" tile="288">
   <wangcolor name="Water" color="#607294" tile="288" probability="1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="290" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="291" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="292" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="293" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="294" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="295" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="296" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="297" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="298" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="299" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="300" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="301" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="302" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Cobbles" type="corner" tile="464">
   <wangcolor name="Cobbles" color="#7b787e" tile="464" probability="1" />
   <wangtile tileid="464" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="465" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="466" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="467" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="468" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="469" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="470" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="471" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="472" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="473" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="474" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="475" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="476" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="477" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="478" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="479" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="480" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="481" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Roof" type="corner" tile="496">
   <wangcolor name="Roof" color="#95796d" tile="496" probability="1" />
   <wangtile tileid="496" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="497" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="498" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="499" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="500" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="501" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="502" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="503" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="504" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="505" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="506" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="507" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="508" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="509" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="510" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="511" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="512" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Lava" type="corner" tile="528">
   <wangcolor name="Lava" color="#db8768" tile="528" probability="1" />
   <wangtile tileid="528" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="529" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="530" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="531" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="532" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="533" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="534" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="535" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="536" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="537" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="538" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="539" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="540" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="541" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="542" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="543" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="544" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Star-pool" type="corner" tile="624">
   <wangcolor name="Star-pool" color="#626372" tile="624" probability="1" />
   <wangtile tileid="624" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="625" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="626" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="627" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="628" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="629" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="630" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="631" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="632" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="633" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="634" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="635" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="636" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="637" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="638" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="639" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="640" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Slates" type="corner" tile="880">
   <wangcolor name="Slates" color="#798096" tile="880" probability="1" />
   <wangtile tileid="880" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="881" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="882" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="883" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="884" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="885" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="886" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="887" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="888" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="889" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="890" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="891" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="892" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="893" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="894" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Thatch" type="corner" tile="896">
   <wangcolor name="Thatch" color="#c1996d" tile="896" probability="1" />
   <wangtile tileid="896" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="897" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="898" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="899" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="900" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="901" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="902" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="903" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="904" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="905" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="906" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="907" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="908" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="909" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="910" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Gas" type="corner" tile="864">
   <wangcolor name="Gas" color="#82a87a" tile="864" probability="1" />
   <wangtile tileid="864" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="865" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="866" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="867" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="868" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="869" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="870" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="871" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="872" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="873" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="874" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="875" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="876" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="877" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="878" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="879" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Oil" type="corner" tile="944">
   <wangcolor name="Oil" color="#5e5b67" tile="944" probability="1" />
   <wangtile tileid="944" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="945" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="946" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="947" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="948" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="949" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="950" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="951" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="952" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="953" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="954" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="955" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="956" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="957" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="958" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="959" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Dry grass" type="corner" tile="960">
   <wangcolor name="Dry grass" color="#787464" tile="960" probability="1" />
   <wangtile tileid="960" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="961" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="962" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="963" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="964" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="965" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="966" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="967" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="968" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="969" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="970" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="971" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="972" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="973" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="974" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="975" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Ice" type="corner" tile="976">
   <wangcolor name="Ice" color="#99a5bf" tile="976" probability="1" />
   <wangtile tileid="976" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="977" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="978" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="979" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="980" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="981" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="982" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="983" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="984" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="985" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="986" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="987" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="988" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="989" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="990" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="991" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Web" type="corner" tile="992">
   <wangcolor name="Web" color="#76797e" tile="992" probability="1" />
   <wangtile tileid="992" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="993" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="994" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="995" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="996" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="997" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="998" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="999" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1000" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1001" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1002" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1003" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1004" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1005" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1006" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1007" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
  <wangset name="Rubble" type="corner" tile="1008">
   <wangcolor name="Rubble" color="#666466" tile="1008" probability="1" />
   <wangtile tileid="1008" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1009" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1010" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1011" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1012" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1013" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1014" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1015" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1016" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1017" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1018" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1019" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1020" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1021" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1022" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1023" wangid="0,0,0,0,0,0,0,1" />
  </wangset>
 </wangsets>
</tileset>
