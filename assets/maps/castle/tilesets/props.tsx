<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="1152" tileheight="615" tilecount="75" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="318" height="276" source="props/finish-0.png" />
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="1" duration="130" />
   <frame tileid="2" duration="130" />
   <frame tileid="3" duration="130" />
  </animation>
 </tile>
 <tile id="1">
  <image width="318" height="276" source="props/finish-1.png" />
  <animation>
   <frame tileid="1" duration="130" />
   <frame tileid="2" duration="130" />
   <frame tileid="3" duration="130" />
   <frame tileid="0" duration="130" />
  </animation>
 </tile>
 <tile id="2">
  <image width="318" height="276" source="props/finish-2.png" />
  <animation>
   <frame tileid="2" duration="130" />
   <frame tileid="3" duration="130" />
   <frame tileid="0" duration="130" />
   <frame tileid="1" duration="130" />
  </animation>
 </tile>
 <tile id="3">
  <image width="318" height="276" source="props/finish-3.png" />
  <animation>
   <frame tileid="3" duration="130" />
   <frame tileid="0" duration="130" />
   <frame tileid="1" duration="130" />
   <frame tileid="2" duration="130" />
  </animation>
 </tile>
 <tile id="4">
  <image width="258" height="222" source="props/door-red-0.png" />
  <animation>
   <frame tileid="4" duration="130" />
   <frame tileid="5" duration="130" />
   <frame tileid="6" duration="130" />
   <frame tileid="7" duration="130" />
  </animation>
 </tile>
 <tile id="5">
  <image width="258" height="222" source="props/door-red-1.png" />
  <animation>
   <frame tileid="5" duration="130" />
   <frame tileid="6" duration="130" />
   <frame tileid="7" duration="130" />
   <frame tileid="4" duration="130" />
  </animation>
 </tile>
 <tile id="6">
  <image width="258" height="222" source="props/door-red-2.png" />
  <animation>
   <frame tileid="6" duration="130" />
   <frame tileid="7" duration="130" />
   <frame tileid="4" duration="130" />
   <frame tileid="5" duration="130" />
  </animation>
 </tile>
 <tile id="7">
  <image width="258" height="222" source="props/door-red-3.png" />
  <animation>
   <frame tileid="7" duration="130" />
   <frame tileid="4" duration="130" />
   <frame tileid="5" duration="130" />
   <frame tileid="6" duration="130" />
  </animation>
 </tile>
 <tile id="8">
  <image width="132" height="183" source="props/arrival-red.png" />
 </tile>
 <tile id="9">
  <image width="258" height="222" source="props/door-green-0.png" />
  <animation>
   <frame tileid="9" duration="130" />
   <frame tileid="10" duration="130" />
   <frame tileid="11" duration="130" />
   <frame tileid="12" duration="130" />
  </animation>
 </tile>
 <tile id="10">
  <image width="258" height="222" source="props/door-green-1.png" />
  <animation>
   <frame tileid="10" duration="130" />
   <frame tileid="11" duration="130" />
   <frame tileid="12" duration="130" />
   <frame tileid="9" duration="130" />
  </animation>
 </tile>
 <tile id="11">
  <image width="258" height="222" source="props/door-green-2.png" />
  <animation>
   <frame tileid="11" duration="130" />
   <frame tileid="12" duration="130" />
   <frame tileid="9" duration="130" />
   <frame tileid="10" duration="130" />
  </animation>
 </tile>
 <tile id="12">
  <image width="258" height="222" source="props/door-green-3.png" />
  <animation>
   <frame tileid="12" duration="130" />
   <frame tileid="9" duration="130" />
   <frame tileid="10" duration="130" />
   <frame tileid="11" duration="130" />
  </animation>
 </tile>
 <tile id="13">
  <image width="132" height="183" source="props/arrival-green.png" />
 </tile>
 <tile id="14">
  <image width="258" height="222" source="props/door-blue-0.png" />
  <animation>
   <frame tileid="14" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
  </animation>
 </tile>
 <tile id="15">
  <image width="258" height="222" source="props/door-blue-1.png" />
  <animation>
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="14" duration="130" />
  </animation>
 </tile>
 <tile id="16">
  <image width="258" height="222" source="props/door-blue-2.png" />
  <animation>
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="14" duration="130" />
   <frame tileid="15" duration="130" />
  </animation>
 </tile>
 <tile id="17">
  <image width="258" height="222" source="props/door-blue-3.png" />
  <animation>
   <frame tileid="17" duration="130" />
   <frame tileid="14" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
  </animation>
 </tile>
 <tile id="18">
  <image width="132" height="183" source="props/arrival-blue.png" />
 </tile>
 <tile id="19">
  <image width="258" height="222" source="props/door-violet-0.png" />
  <animation>
   <frame tileid="19" duration="130" />
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
  </animation>
 </tile>
 <tile id="20">
  <image width="258" height="222" source="props/door-violet-1.png" />
  <animation>
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="19" duration="130" />
  </animation>
 </tile>
 <tile id="21">
  <image width="258" height="222" source="props/door-violet-2.png" />
  <animation>
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="19" duration="130" />
   <frame tileid="20" duration="130" />
  </animation>
 </tile>
 <tile id="22">
  <image width="258" height="222" source="props/door-violet-3.png" />
  <animation>
   <frame tileid="22" duration="130" />
   <frame tileid="19" duration="130" />
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
  </animation>
 </tile>
 <tile id="23">
  <image width="132" height="183" source="props/arrival-violet.png" />
 </tile>
 <tile id="24">
  <image width="84" height="84" source="props/arrow-right.png" />
 </tile>
 <tile id="25">
  <image width="84" height="84" source="props/arrow-left.png" />
 </tile>
 <tile id="26">
  <image width="84" height="84" source="props/arrow-up.png" />
 </tile>
 <tile id="27">
  <image width="186" height="186" source="props/torch-0.png" />
  <animation>
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
  </animation>
 </tile>
 <tile id="28">
  <image width="186" height="186" source="props/torch-1.png" />
  <animation>
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
   <frame tileid="27" duration="130" />
  </animation>
 </tile>
 <tile id="29">
  <image width="186" height="186" source="props/torch-2.png" />
  <animation>
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
  </animation>
 </tile>
 <tile id="30">
  <image width="186" height="186" source="props/torch-3.png" />
  <animation>
   <frame tileid="30" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
   <frame tileid="29" duration="130" />
  </animation>
 </tile>
 <tile id="31">
  <image width="198" height="183" source="props/chandelier-0.png" />
  <animation>
   <frame tileid="31" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
  </animation>
 </tile>
 <tile id="32">
  <image width="198" height="183" source="props/chandelier-1.png" />
  <animation>
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="31" duration="130" />
  </animation>
 </tile>
 <tile id="33">
  <image width="198" height="183" source="props/chandelier-2.png" />
  <animation>
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="31" duration="130" />
   <frame tileid="32" duration="130" />
  </animation>
 </tile>
 <tile id="34">
  <image width="198" height="183" source="props/chandelier-3.png" />
  <animation>
   <frame tileid="34" duration="130" />
   <frame tileid="31" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
  </animation>
 </tile>
 <tile id="35">
  <image width="108" height="174" source="props/pennant-0.png" />
  <animation>
   <frame tileid="35" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="38" duration="130" />
  </animation>
 </tile>
 <tile id="36">
  <image width="108" height="174" source="props/pennant-1.png" />
  <animation>
   <frame tileid="36" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="35" duration="130" />
  </animation>
 </tile>
 <tile id="37">
  <image width="108" height="174" source="props/pennant-2.png" />
  <animation>
   <frame tileid="37" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="35" duration="130" />
   <frame tileid="36" duration="130" />
  </animation>
 </tile>
 <tile id="38">
  <image width="108" height="174" source="props/pennant-3.png" />
  <animation>
   <frame tileid="38" duration="130" />
   <frame tileid="35" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="37" duration="130" />
  </animation>
 </tile>
 <tile id="39">
  <image width="120" height="123" source="props/shield.png" />
 </tile>
 <tile id="40">
  <image width="132" height="156" source="props/portrait.png" />
 </tile>
 <tile id="41">
  <image width="108" height="204" source="props/armour.png" />
 </tile>
 <tile id="42">
  <image width="84" height="81" source="props/barrel.png" />
 </tile>
 <tile id="43">
  <image width="24" height="192" source="props/chain.png" />
 </tile>
 <tile id="44">
  <image width="102" height="192" source="props/cage.png" />
 </tile>
 <tile id="45">
  <image width="150" height="108" source="props/mushrooms.png" />
 </tile>
 <tile id="46">
  <image width="174" height="84" source="props/treasure.png" />
 </tile>
 <tile id="47">
  <image width="138" height="69" source="props/bush.png" />
 </tile>
 <tile id="48">
  <image width="174" height="261" source="props/window-hall.png" />
 </tile>
 <tile id="49">
  <image width="132" height="207" source="props/banner-hall.png" />
 </tile>
 <tile id="50">
  <image width="174" height="261" source="props/window-ramparts.png" />
 </tile>
 <tile id="51">
  <image width="132" height="207" source="props/banner-ramparts.png" />
 </tile>
 <tile id="52">
  <image width="174" height="261" source="props/window-tower.png" />
 </tile>
 <tile id="53">
  <image width="132" height="207" source="props/banner-tower.png" />
 </tile>
 <tile id="54">
  <image width="174" height="261" source="props/window-dungeon.png" />
 </tile>
 <tile id="55">
  <image width="132" height="207" source="props/banner-dungeon.png" />
 </tile>
 <tile id="56">
  <image width="174" height="261" source="props/window-moonlit.png" />
 </tile>
 <tile id="57">
  <image width="132" height="207" source="props/banner-moonlit.png" />
 </tile>
 <tile id="58">
  <image width="135" height="213" source="props/flag-0.png" />
  <animation>
   <frame tileid="58" duration="130" />
   <frame tileid="59" duration="130" />
   <frame tileid="60" duration="130" />
   <frame tileid="61" duration="130" />
  </animation>
 </tile>
 <tile id="59">
  <image width="135" height="213" source="props/flag-1.png" />
  <animation>
   <frame tileid="59" duration="130" />
   <frame tileid="60" duration="130" />
   <frame tileid="61" duration="130" />
   <frame tileid="58" duration="130" />
  </animation>
 </tile>
 <tile id="60">
  <image width="135" height="213" source="props/flag-2.png" />
  <animation>
   <frame tileid="60" duration="130" />
   <frame tileid="61" duration="130" />
   <frame tileid="58" duration="130" />
   <frame tileid="59" duration="130" />
  </animation>
 </tile>
 <tile id="61">
  <image width="135" height="213" source="props/flag-3.png" />
  <animation>
   <frame tileid="61" duration="130" />
   <frame tileid="58" duration="130" />
   <frame tileid="59" duration="130" />
   <frame tileid="60" duration="130" />
  </animation>
 </tile>
 <tile id="62">
  <image width="1152" height="615" source="props/hills-ramparts.png" />
 </tile>
 <tile id="63">
  <image width="1152" height="615" source="props/hills-tower.png" />
 </tile>
 <tile id="64">
  <image width="1152" height="615" source="props/hills-moonlit.png" />
 </tile>
 <tile id="65">
  <image width="416" height="164" source="props/cloud-ramparts.png" />
 </tile>
 <tile id="66">
  <image width="416" height="164" source="props/cloud-tower.png" />
 </tile>
 <tile id="67">
  <image width="416" height="164" source="props/cloud-moonlit.png" />
 </tile>
 <tile id="68">
  <image width="456" height="456" source="props/moon.png" />
 </tile>
 <tile id="69">
  <image width="366" height="366" source="props/sun.png" />
 </tile>
 <tile id="70">
  <image width="144" height="180" source="props/balloon.png" />
 </tile>
 <tile id="71">
  <image width="30" height="30" source="props/star-0.png" />
  <animation>
   <frame tileid="71" duration="320" />
   <frame tileid="72" duration="320" />
   <frame tileid="73" duration="320" />
   <frame tileid="74" duration="320" />
  </animation>
 </tile>
 <tile id="72">
  <image width="30" height="30" source="props/star-1.png" />
  <animation>
   <frame tileid="72" duration="320" />
   <frame tileid="73" duration="320" />
   <frame tileid="74" duration="320" />
   <frame tileid="71" duration="320" />
  </animation>
 </tile>
 <tile id="73">
  <image width="30" height="30" source="props/star-2.png" />
  <animation>
   <frame tileid="73" duration="320" />
   <frame tileid="74" duration="320" />
   <frame tileid="71" duration="320" />
   <frame tileid="72" duration="320" />
  </animation>
 </tile>
 <tile id="74">
  <image width="30" height="30" source="props/star-3.png" />
  <animation>
   <frame tileid="74" duration="320" />
   <frame tileid="71" duration="320" />
   <frame tileid="72" duration="320" />
   <frame tileid="73" duration="320" />
  </animation>
 </tile>
</tileset>
