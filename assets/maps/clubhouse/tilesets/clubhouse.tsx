<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="clubhouse" tilewidth="720" tileheight="459" tilecount="51" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="624" height="240" source="clubhouse/ripples-0.png" />
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <image width="624" height="240" source="clubhouse/ripples-1.png" />
  <animation>
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
   <frame tileid="0" duration="260" />
  </animation>
 </tile>
 <tile id="2">
  <image width="624" height="240" source="clubhouse/ripples-2.png" />
  <animation>
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
  </animation>
 </tile>
 <tile id="3">
  <image width="624" height="240" source="clubhouse/ripples-3.png" />
  <animation>
   <frame tileid="3" duration="260" />
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
  </animation>
 </tile>
 <tile id="4">
  <image width="483" height="459" source="clubhouse/building-0-0.png" />
 </tile>
 <tile id="5">
  <image width="483" height="459" source="clubhouse/building-320-0.png" />
 </tile>
 <tile id="6">
  <image width="483" height="459" source="clubhouse/building-640-0.png" />
 </tile>
 <tile id="7">
  <image width="483" height="459" source="clubhouse/building-960-0.png" />
 </tile>
 <tile id="8">
  <image width="483" height="459" source="clubhouse/building-1280-0.png" />
 </tile>
 <tile id="9">
  <image width="480" height="459" source="clubhouse/building-1600-0.png" />
 </tile>
 <tile id="10">
  <image width="483" height="459" source="clubhouse/building-0-304.png" />
 </tile>
 <tile id="11">
  <image width="483" height="459" source="clubhouse/building-320-304.png" />
 </tile>
 <tile id="12">
  <image width="483" height="459" source="clubhouse/building-640-304.png" />
 </tile>
 <tile id="13">
  <image width="483" height="459" source="clubhouse/building-960-304.png" />
 </tile>
 <tile id="14">
  <image width="483" height="459" source="clubhouse/building-1280-304.png" />
 </tile>
 <tile id="15">
  <image width="480" height="459" source="clubhouse/building-1600-304.png" />
 </tile>
 <tile id="16">
  <image width="483" height="459" source="clubhouse/building-0-608.png" />
 </tile>
 <tile id="17">
  <image width="483" height="459" source="clubhouse/building-320-608.png" />
 </tile>
 <tile id="18">
  <image width="483" height="459" source="clubhouse/building-640-608.png" />
 </tile>
 <tile id="19">
  <image width="483" height="459" source="clubhouse/building-960-608.png" />
 </tile>
 <tile id="20">
  <image width="483" height="459" source="clubhouse/building-1280-608.png" />
 </tile>
 <tile id="21">
  <image width="480" height="459" source="clubhouse/building-1600-608.png" />
 </tile>
 <tile id="22">
  <image width="483" height="456" source="clubhouse/building-0-912.png" />
 </tile>
 <tile id="23">
  <image width="483" height="456" source="clubhouse/building-320-912.png" />
 </tile>
 <tile id="24">
  <image width="483" height="456" source="clubhouse/building-640-912.png" />
 </tile>
 <tile id="25">
  <image width="483" height="456" source="clubhouse/building-960-912.png" />
 </tile>
 <tile id="26">
  <image width="483" height="456" source="clubhouse/building-1280-912.png" />
 </tile>
 <tile id="27">
  <image width="480" height="456" source="clubhouse/building-1600-912.png" />
 </tile>
 <tile id="28">
  <image width="400" height="400" source="clubhouse/trophy-cabinet.png" />
 </tile>
 <tile id="29">
  <image width="224" height="160" source="clubhouse/ball-rack.png" />
 </tile>
 <tile id="30">
  <image width="160" height="232" source="clubhouse/jukebox.png" />
 </tile>
 <tile id="31">
  <image width="448" height="200" source="clubhouse/sofa.png" />
 </tile>
 <tile id="32">
  <image width="120" height="268" source="clubhouse/floor-lamp.png" />
 </tile>
 <tile id="33">
  <image width="264" height="132" source="clubhouse/coffee-table.png" />
 </tile>
 <tile id="34">
  <image width="224" height="200" source="clubhouse/armchair-blue.png" />
 </tile>
 <tile id="35">
  <image width="224" height="200" source="clubhouse/armchair-yellow.png" />
 </tile>
 <tile id="36">
  <image width="336" height="240" source="clubhouse/table-football.png" />
 </tile>
 <tile id="37">
  <image width="208" height="228" source="clubhouse/plant.png" />
 </tile>
 <tile id="38">
  <image width="208" height="228" source="clubhouse/plant-white.png" />
 </tile>
 <tile id="39">
  <image width="720" height="256" source="clubhouse/counter.png" />
 </tile>
 <tile id="40">
  <image width="88" height="112" source="clubhouse/stool.png" />
 </tile>
 <tile id="41">
  <image width="192" height="172" source="clubhouse/cafe-table.png" />
 </tile>
 <tile id="42">
  <image width="408" height="144" source="clubhouse/flower-box.png" />
 </tile>
 <tile id="43">
  <image width="352" height="372" source="clubhouse/parasol.png" />
 </tile>
 <tile id="44">
  <image width="136" height="240" source="clubhouse/lounger-teal.png" />
 </tile>
 <tile id="45">
  <image width="136" height="240" source="clubhouse/lounger-sky.png" />
 </tile>
 <tile id="46">
  <image width="352" height="384" source="clubhouse/tree.png" />
 </tile>
 <tile id="47">
  <image width="272" height="168" source="clubhouse/bench.png" />
 </tile>
 <tile id="48">
  <image width="328" height="188" source="clubhouse/practice-goal.png" />
 </tile>
 <tile id="49">
  <image width="72" height="84" source="clubhouse/cone.png" />
 </tile>
 <tile id="50">
  <image width="32" height="32" source="clubhouse/solid.png" />
 </tile>
</tileset>
