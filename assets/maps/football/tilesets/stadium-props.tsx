<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stadium-props" tilewidth="356" tileheight="393" tilecount="69" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="234" height="393" source="stadium-props/goal-far.png" />
 </tile>
 <tile id="1">
  <image width="234" height="393" source="stadium-props/goal-near.png" />
 </tile>
 <tile id="2">
  <image width="234" height="393" source="stadium-props/goal-net.png" />
 </tile>
 <tile id="3">
  <image width="356" height="266" source="stadium-props/lower-red-a-0.png" />
  <animation>
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
  </animation>
 </tile>
 <tile id="4">
  <image width="356" height="266" source="stadium-props/lower-red-a-1.png" />
  <animation>
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
  </animation>
 </tile>
 <tile id="5">
  <image width="356" height="266" source="stadium-props/lower-red-a-2.png" />
  <animation>
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
  </animation>
 </tile>
 <tile id="6">
  <image width="356" height="266" source="stadium-props/lower-red-a-3.png" />
  <animation>
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
  </animation>
 </tile>
 <tile id="7">
  <image width="356" height="266" source="stadium-props/lower-red-b-0.png" />
  <animation>
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
  </animation>
 </tile>
 <tile id="8">
  <image width="356" height="266" source="stadium-props/lower-red-b-1.png" />
  <animation>
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="7" duration="170" />
  </animation>
 </tile>
 <tile id="9">
  <image width="356" height="266" source="stadium-props/lower-red-b-2.png" />
  <animation>
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
  </animation>
 </tile>
 <tile id="10">
  <image width="356" height="266" source="stadium-props/lower-red-b-3.png" />
  <animation>
   <frame tileid="10" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
  </animation>
 </tile>
 <tile id="11">
  <image width="356" height="266" source="stadium-props/lower-mixed-a-0.png" />
  <animation>
   <frame tileid="11" duration="160" />
   <frame tileid="12" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
  </animation>
 </tile>
 <tile id="12">
  <image width="356" height="266" source="stadium-props/lower-mixed-a-1.png" />
  <animation>
   <frame tileid="12" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="11" duration="160" />
  </animation>
 </tile>
 <tile id="13">
  <image width="356" height="266" source="stadium-props/lower-mixed-a-2.png" />
  <animation>
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="11" duration="160" />
   <frame tileid="12" duration="160" />
  </animation>
 </tile>
 <tile id="14">
  <image width="356" height="266" source="stadium-props/lower-mixed-a-3.png" />
  <animation>
   <frame tileid="14" duration="160" />
   <frame tileid="11" duration="160" />
   <frame tileid="12" duration="160" />
   <frame tileid="13" duration="160" />
  </animation>
 </tile>
 <tile id="15">
  <image width="356" height="266" source="stadium-props/lower-mixed-b-0.png" />
  <animation>
   <frame tileid="15" duration="210" />
   <frame tileid="16" duration="210" />
   <frame tileid="17" duration="210" />
   <frame tileid="18" duration="210" />
  </animation>
 </tile>
 <tile id="16">
  <image width="356" height="266" source="stadium-props/lower-mixed-b-1.png" />
  <animation>
   <frame tileid="16" duration="210" />
   <frame tileid="17" duration="210" />
   <frame tileid="18" duration="210" />
   <frame tileid="15" duration="210" />
  </animation>
 </tile>
 <tile id="17">
  <image width="356" height="266" source="stadium-props/lower-mixed-b-2.png" />
  <animation>
   <frame tileid="17" duration="210" />
   <frame tileid="18" duration="210" />
   <frame tileid="15" duration="210" />
   <frame tileid="16" duration="210" />
  </animation>
 </tile>
 <tile id="18">
  <image width="356" height="266" source="stadium-props/lower-mixed-b-3.png" />
  <animation>
   <frame tileid="18" duration="210" />
   <frame tileid="15" duration="210" />
   <frame tileid="16" duration="210" />
   <frame tileid="17" duration="210" />
  </animation>
 </tile>
 <tile id="19">
  <image width="356" height="266" source="stadium-props/lower-blue-a-0.png" />
  <animation>
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
  </animation>
 </tile>
 <tile id="20">
  <image width="356" height="266" source="stadium-props/lower-blue-a-1.png" />
  <animation>
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="19" duration="160" />
  </animation>
 </tile>
 <tile id="21">
  <image width="356" height="266" source="stadium-props/lower-blue-a-2.png" />
  <animation>
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
  </animation>
 </tile>
 <tile id="22">
  <image width="356" height="266" source="stadium-props/lower-blue-a-3.png" />
  <animation>
   <frame tileid="22" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
  </animation>
 </tile>
 <tile id="23">
  <image width="356" height="266" source="stadium-props/lower-blue-b-0.png" />
  <animation>
   <frame tileid="23" duration="150" />
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
  </animation>
 </tile>
 <tile id="24">
  <image width="356" height="266" source="stadium-props/lower-blue-b-1.png" />
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="23" duration="150" />
  </animation>
 </tile>
 <tile id="25">
  <image width="356" height="266" source="stadium-props/lower-blue-b-2.png" />
  <animation>
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="23" duration="150" />
   <frame tileid="24" duration="150" />
  </animation>
 </tile>
 <tile id="26">
  <image width="356" height="266" source="stadium-props/lower-blue-b-3.png" />
  <animation>
   <frame tileid="26" duration="150" />
   <frame tileid="23" duration="150" />
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
  </animation>
 </tile>
 <tile id="27">
  <image width="352" height="176" source="stadium-props/upper-red-a-0.png" />
  <animation>
   <frame tileid="27" duration="210" />
   <frame tileid="28" duration="210" />
   <frame tileid="29" duration="210" />
   <frame tileid="30" duration="210" />
  </animation>
 </tile>
 <tile id="28">
  <image width="352" height="176" source="stadium-props/upper-red-a-1.png" />
  <animation>
   <frame tileid="28" duration="210" />
   <frame tileid="29" duration="210" />
   <frame tileid="30" duration="210" />
   <frame tileid="27" duration="210" />
  </animation>
 </tile>
 <tile id="29">
  <image width="352" height="176" source="stadium-props/upper-red-a-2.png" />
  <animation>
   <frame tileid="29" duration="210" />
   <frame tileid="30" duration="210" />
   <frame tileid="27" duration="210" />
   <frame tileid="28" duration="210" />
  </animation>
 </tile>
 <tile id="30">
  <image width="352" height="176" source="stadium-props/upper-red-a-3.png" />
  <animation>
   <frame tileid="30" duration="210" />
   <frame tileid="27" duration="210" />
   <frame tileid="28" duration="210" />
   <frame tileid="29" duration="210" />
  </animation>
 </tile>
 <tile id="31">
  <image width="352" height="176" source="stadium-props/upper-red-b-0.png" />
  <animation>
   <frame tileid="31" duration="210" />
   <frame tileid="32" duration="210" />
   <frame tileid="33" duration="210" />
   <frame tileid="34" duration="210" />
  </animation>
 </tile>
 <tile id="32">
  <image width="352" height="176" source="stadium-props/upper-red-b-1.png" />
  <animation>
   <frame tileid="32" duration="210" />
   <frame tileid="33" duration="210" />
   <frame tileid="34" duration="210" />
   <frame tileid="31" duration="210" />
  </animation>
 </tile>
 <tile id="33">
  <image width="352" height="176" source="stadium-props/upper-red-b-2.png" />
  <animation>
   <frame tileid="33" duration="210" />
   <frame tileid="34" duration="210" />
   <frame tileid="31" duration="210" />
   <frame tileid="32" duration="210" />
  </animation>
 </tile>
 <tile id="34">
  <image width="352" height="176" source="stadium-props/upper-red-b-3.png" />
  <animation>
   <frame tileid="34" duration="210" />
   <frame tileid="31" duration="210" />
   <frame tileid="32" duration="210" />
   <frame tileid="33" duration="210" />
  </animation>
 </tile>
 <tile id="35">
  <image width="352" height="176" source="stadium-props/upper-mixed-a-0.png" />
  <animation>
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
  </animation>
 </tile>
 <tile id="36">
  <image width="352" height="176" source="stadium-props/upper-mixed-a-1.png" />
  <animation>
   <frame tileid="36" duration="200" />
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
   <frame tileid="35" duration="200" />
  </animation>
 </tile>
 <tile id="37">
  <image width="352" height="176" source="stadium-props/upper-mixed-a-2.png" />
  <animation>
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
  </animation>
 </tile>
 <tile id="38">
  <image width="352" height="176" source="stadium-props/upper-mixed-a-3.png" />
  <animation>
   <frame tileid="38" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
   <frame tileid="37" duration="200" />
  </animation>
 </tile>
 <tile id="39">
  <image width="352" height="176" source="stadium-props/upper-mixed-b-0.png" />
  <animation>
   <frame tileid="39" duration="210" />
   <frame tileid="40" duration="210" />
   <frame tileid="41" duration="210" />
   <frame tileid="42" duration="210" />
  </animation>
 </tile>
 <tile id="40">
  <image width="352" height="176" source="stadium-props/upper-mixed-b-1.png" />
  <animation>
   <frame tileid="40" duration="210" />
   <frame tileid="41" duration="210" />
   <frame tileid="42" duration="210" />
   <frame tileid="39" duration="210" />
  </animation>
 </tile>
 <tile id="41">
  <image width="352" height="176" source="stadium-props/upper-mixed-b-2.png" />
  <animation>
   <frame tileid="41" duration="210" />
   <frame tileid="42" duration="210" />
   <frame tileid="39" duration="210" />
   <frame tileid="40" duration="210" />
  </animation>
 </tile>
 <tile id="42">
  <image width="352" height="176" source="stadium-props/upper-mixed-b-3.png" />
  <animation>
   <frame tileid="42" duration="210" />
   <frame tileid="39" duration="210" />
   <frame tileid="40" duration="210" />
   <frame tileid="41" duration="210" />
  </animation>
 </tile>
 <tile id="43">
  <image width="352" height="176" source="stadium-props/upper-blue-a-0.png" />
  <animation>
   <frame tileid="43" duration="210" />
   <frame tileid="44" duration="210" />
   <frame tileid="45" duration="210" />
   <frame tileid="46" duration="210" />
  </animation>
 </tile>
 <tile id="44">
  <image width="352" height="176" source="stadium-props/upper-blue-a-1.png" />
  <animation>
   <frame tileid="44" duration="210" />
   <frame tileid="45" duration="210" />
   <frame tileid="46" duration="210" />
   <frame tileid="43" duration="210" />
  </animation>
 </tile>
 <tile id="45">
  <image width="352" height="176" source="stadium-props/upper-blue-a-2.png" />
  <animation>
   <frame tileid="45" duration="210" />
   <frame tileid="46" duration="210" />
   <frame tileid="43" duration="210" />
   <frame tileid="44" duration="210" />
  </animation>
 </tile>
 <tile id="46">
  <image width="352" height="176" source="stadium-props/upper-blue-a-3.png" />
  <animation>
   <frame tileid="46" duration="210" />
   <frame tileid="43" duration="210" />
   <frame tileid="44" duration="210" />
   <frame tileid="45" duration="210" />
  </animation>
 </tile>
 <tile id="47">
  <image width="352" height="176" source="stadium-props/upper-blue-b-0.png" />
  <animation>
   <frame tileid="47" duration="170" />
   <frame tileid="48" duration="170" />
   <frame tileid="49" duration="170" />
   <frame tileid="50" duration="170" />
  </animation>
 </tile>
 <tile id="48">
  <image width="352" height="176" source="stadium-props/upper-blue-b-1.png" />
  <animation>
   <frame tileid="48" duration="170" />
   <frame tileid="49" duration="170" />
   <frame tileid="50" duration="170" />
   <frame tileid="47" duration="170" />
  </animation>
 </tile>
 <tile id="49">
  <image width="352" height="176" source="stadium-props/upper-blue-b-2.png" />
  <animation>
   <frame tileid="49" duration="170" />
   <frame tileid="50" duration="170" />
   <frame tileid="47" duration="170" />
   <frame tileid="48" duration="170" />
  </animation>
 </tile>
 <tile id="50">
  <image width="352" height="176" source="stadium-props/upper-blue-b-3.png" />
  <animation>
   <frame tileid="50" duration="170" />
   <frame tileid="47" duration="170" />
   <frame tileid="48" duration="170" />
   <frame tileid="49" duration="170" />
  </animation>
 </tile>
 <tile id="51">
  <image width="108" height="128" source="stadium-props/flag-red-0.png" />
  <animation>
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
  </animation>
 </tile>
 <tile id="52">
  <image width="108" height="128" source="stadium-props/flag-red-1.png" />
  <animation>
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="51" duration="110" />
  </animation>
 </tile>
 <tile id="53">
  <image width="108" height="128" source="stadium-props/flag-red-2.png" />
  <animation>
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
  </animation>
 </tile>
 <tile id="54">
  <image width="108" height="128" source="stadium-props/flag-red-3.png" />
  <animation>
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
  </animation>
 </tile>
 <tile id="55">
  <image width="108" height="128" source="stadium-props/flag-red-4.png" />
  <animation>
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
  </animation>
 </tile>
 <tile id="56">
  <image width="108" height="128" source="stadium-props/flag-red-5.png" />
  <animation>
   <frame tileid="56" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
  </animation>
 </tile>
 <tile id="57">
  <image width="108" height="128" source="stadium-props/flag-yellow-0.png" />
  <animation>
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
  </animation>
 </tile>
 <tile id="58">
  <image width="108" height="128" source="stadium-props/flag-yellow-1.png" />
  <animation>
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="57" duration="110" />
  </animation>
 </tile>
 <tile id="59">
  <image width="108" height="128" source="stadium-props/flag-yellow-2.png" />
  <animation>
   <frame tileid="59" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
  </animation>
 </tile>
 <tile id="60">
  <image width="108" height="128" source="stadium-props/flag-yellow-3.png" />
  <animation>
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
  </animation>
 </tile>
 <tile id="61">
  <image width="108" height="128" source="stadium-props/flag-yellow-4.png" />
  <animation>
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
   <frame tileid="60" duration="110" />
  </animation>
 </tile>
 <tile id="62">
  <image width="108" height="128" source="stadium-props/flag-yellow-5.png" />
  <animation>
   <frame tileid="62" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
  </animation>
 </tile>
 <tile id="63">
  <image width="108" height="128" source="stadium-props/flag-blue-0.png" />
  <animation>
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
  </animation>
 </tile>
 <tile id="64">
  <image width="108" height="128" source="stadium-props/flag-blue-1.png" />
  <animation>
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="63" duration="110" />
  </animation>
 </tile>
 <tile id="65">
  <image width="108" height="128" source="stadium-props/flag-blue-2.png" />
  <animation>
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
  </animation>
 </tile>
 <tile id="66">
  <image width="108" height="128" source="stadium-props/flag-blue-3.png" />
  <animation>
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
  </animation>
 </tile>
 <tile id="67">
  <image width="108" height="128" source="stadium-props/flag-blue-4.png" />
  <animation>
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
  </animation>
 </tile>
 <tile id="68">
  <image width="108" height="128" source="stadium-props/flag-blue-5.png" />
  <animation>
   <frame tileid="68" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
  </animation>
 </tile>
</tileset>
