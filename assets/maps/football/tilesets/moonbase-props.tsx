<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="moonbase-props" tilewidth="404" tileheight="393" tilecount="41" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="234" height="393" source="moonbase-props/goal-far.png" />
 </tile>
 <tile id="1">
  <image width="234" height="393" source="moonbase-props/goal-near.png" />
 </tile>
 <tile id="2">
  <image width="234" height="393" source="moonbase-props/goal-net.png" />
 </tile>
 <tile id="3">
  <image width="404" height="166" source="moonbase-props/visitors-a-0.png" />
  <animation>
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
  </animation>
 </tile>
 <tile id="4">
  <image width="404" height="166" source="moonbase-props/visitors-a-1.png" />
  <animation>
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
  </animation>
 </tile>
 <tile id="5">
  <image width="404" height="166" source="moonbase-props/visitors-a-2.png" />
  <animation>
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
  </animation>
 </tile>
 <tile id="6">
  <image width="404" height="166" source="moonbase-props/visitors-a-3.png" />
  <animation>
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
  </animation>
 </tile>
 <tile id="7">
  <image width="404" height="166" source="moonbase-props/visitors-b-0.png" />
  <animation>
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
  </animation>
 </tile>
 <tile id="8">
  <image width="404" height="166" source="moonbase-props/visitors-b-1.png" />
  <animation>
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="7" duration="200" />
  </animation>
 </tile>
 <tile id="9">
  <image width="404" height="166" source="moonbase-props/visitors-b-2.png" />
  <animation>
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
  </animation>
 </tile>
 <tile id="10">
  <image width="404" height="166" source="moonbase-props/visitors-b-3.png" />
  <animation>
   <frame tileid="10" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
  </animation>
 </tile>
 <tile id="11">
  <image width="404" height="166" source="moonbase-props/visitors-c-0.png" />
  <animation>
   <frame tileid="11" duration="210" />
   <frame tileid="12" duration="210" />
   <frame tileid="13" duration="210" />
   <frame tileid="14" duration="210" />
  </animation>
 </tile>
 <tile id="12">
  <image width="404" height="166" source="moonbase-props/visitors-c-1.png" />
  <animation>
   <frame tileid="12" duration="210" />
   <frame tileid="13" duration="210" />
   <frame tileid="14" duration="210" />
   <frame tileid="11" duration="210" />
  </animation>
 </tile>
 <tile id="13">
  <image width="404" height="166" source="moonbase-props/visitors-c-2.png" />
  <animation>
   <frame tileid="13" duration="210" />
   <frame tileid="14" duration="210" />
   <frame tileid="11" duration="210" />
   <frame tileid="12" duration="210" />
  </animation>
 </tile>
 <tile id="14">
  <image width="404" height="166" source="moonbase-props/visitors-c-3.png" />
  <animation>
   <frame tileid="14" duration="210" />
   <frame tileid="11" duration="210" />
   <frame tileid="12" duration="210" />
   <frame tileid="13" duration="210" />
  </animation>
 </tile>
 <tile id="15">
  <image width="404" height="166" source="moonbase-props/visitors-d-0.png" />
  <animation>
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
   <frame tileid="18" duration="200" />
  </animation>
 </tile>
 <tile id="16">
  <image width="404" height="166" source="moonbase-props/visitors-d-1.png" />
  <animation>
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
   <frame tileid="18" duration="200" />
   <frame tileid="15" duration="200" />
  </animation>
 </tile>
 <tile id="17">
  <image width="404" height="166" source="moonbase-props/visitors-d-2.png" />
  <animation>
   <frame tileid="17" duration="200" />
   <frame tileid="18" duration="200" />
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
  </animation>
 </tile>
 <tile id="18">
  <image width="404" height="166" source="moonbase-props/visitors-d-3.png" />
  <animation>
   <frame tileid="18" duration="200" />
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
  </animation>
 </tile>
 <tile id="19">
  <image width="164" height="92" source="moonbase-props/saucer-0.png" />
  <animation>
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
  </animation>
 </tile>
 <tile id="20">
  <image width="164" height="92" source="moonbase-props/saucer-1.png" />
  <animation>
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="19" duration="160" />
  </animation>
 </tile>
 <tile id="21">
  <image width="164" height="92" source="moonbase-props/saucer-2.png" />
  <animation>
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
  </animation>
 </tile>
 <tile id="22">
  <image width="164" height="92" source="moonbase-props/saucer-3.png" />
  <animation>
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
  </animation>
 </tile>
 <tile id="23">
  <image width="164" height="92" source="moonbase-props/saucer-4.png" />
  <animation>
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
  </animation>
 </tile>
 <tile id="24">
  <image width="164" height="92" source="moonbase-props/saucer-5.png" />
  <animation>
   <frame tileid="24" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
  </animation>
 </tile>
 <tile id="25">
  <image width="186" height="78" source="moonbase-props/pad-120-0.png" />
  <animation>
   <frame tileid="25" duration="100" />
   <frame tileid="26" duration="100" />
   <frame tileid="27" duration="100" />
   <frame tileid="28" duration="100" />
  </animation>
 </tile>
 <tile id="26">
  <image width="186" height="78" source="moonbase-props/pad-120-1.png" />
  <animation>
   <frame tileid="26" duration="100" />
   <frame tileid="27" duration="100" />
   <frame tileid="28" duration="100" />
   <frame tileid="25" duration="100" />
  </animation>
 </tile>
 <tile id="27">
  <image width="186" height="78" source="moonbase-props/pad-120-2.png" />
  <animation>
   <frame tileid="27" duration="100" />
   <frame tileid="28" duration="100" />
   <frame tileid="25" duration="100" />
   <frame tileid="26" duration="100" />
  </animation>
 </tile>
 <tile id="28">
  <image width="186" height="78" source="moonbase-props/pad-120-3.png" />
  <animation>
   <frame tileid="28" duration="100" />
   <frame tileid="25" duration="100" />
   <frame tileid="26" duration="100" />
   <frame tileid="27" duration="100" />
  </animation>
 </tile>
 <tile id="29">
  <image width="186" height="147" source="moonbase-props/block-120-0.png" />
  <animation>
   <frame tileid="29" duration="100" />
   <frame tileid="30" duration="100" />
   <frame tileid="31" duration="100" />
   <frame tileid="32" duration="100" />
  </animation>
 </tile>
 <tile id="30">
  <image width="186" height="147" source="moonbase-props/block-120-1.png" />
  <animation>
   <frame tileid="30" duration="100" />
   <frame tileid="31" duration="100" />
   <frame tileid="32" duration="100" />
   <frame tileid="29" duration="100" />
  </animation>
 </tile>
 <tile id="31">
  <image width="186" height="147" source="moonbase-props/block-120-2.png" />
  <animation>
   <frame tileid="31" duration="100" />
   <frame tileid="32" duration="100" />
   <frame tileid="29" duration="100" />
   <frame tileid="30" duration="100" />
  </animation>
 </tile>
 <tile id="32">
  <image width="186" height="147" source="moonbase-props/block-120-3.png" />
  <animation>
   <frame tileid="32" duration="100" />
   <frame tileid="29" duration="100" />
   <frame tileid="30" duration="100" />
   <frame tileid="31" duration="100" />
  </animation>
 </tile>
 <tile id="33">
  <image width="306" height="78" source="moonbase-props/pad-200-0.png" />
  <animation>
   <frame tileid="33" duration="100" />
   <frame tileid="34" duration="100" />
   <frame tileid="35" duration="100" />
   <frame tileid="36" duration="100" />
  </animation>
 </tile>
 <tile id="34">
  <image width="306" height="78" source="moonbase-props/pad-200-1.png" />
  <animation>
   <frame tileid="34" duration="100" />
   <frame tileid="35" duration="100" />
   <frame tileid="36" duration="100" />
   <frame tileid="33" duration="100" />
  </animation>
 </tile>
 <tile id="35">
  <image width="306" height="78" source="moonbase-props/pad-200-2.png" />
  <animation>
   <frame tileid="35" duration="100" />
   <frame tileid="36" duration="100" />
   <frame tileid="33" duration="100" />
   <frame tileid="34" duration="100" />
  </animation>
 </tile>
 <tile id="36">
  <image width="306" height="78" source="moonbase-props/pad-200-3.png" />
  <animation>
   <frame tileid="36" duration="100" />
   <frame tileid="33" duration="100" />
   <frame tileid="34" duration="100" />
   <frame tileid="35" duration="100" />
  </animation>
 </tile>
 <tile id="37">
  <image width="366" height="78" source="moonbase-props/pad-240-0.png" />
  <animation>
   <frame tileid="37" duration="100" />
   <frame tileid="38" duration="100" />
   <frame tileid="39" duration="100" />
   <frame tileid="40" duration="100" />
  </animation>
 </tile>
 <tile id="38">
  <image width="366" height="78" source="moonbase-props/pad-240-1.png" />
  <animation>
   <frame tileid="38" duration="100" />
   <frame tileid="39" duration="100" />
   <frame tileid="40" duration="100" />
   <frame tileid="37" duration="100" />
  </animation>
 </tile>
 <tile id="39">
  <image width="366" height="78" source="moonbase-props/pad-240-2.png" />
  <animation>
   <frame tileid="39" duration="100" />
   <frame tileid="40" duration="100" />
   <frame tileid="37" duration="100" />
   <frame tileid="38" duration="100" />
  </animation>
 </tile>
 <tile id="40">
  <image width="366" height="78" source="moonbase-props/pad-240-3.png" />
  <animation>
   <frame tileid="40" duration="100" />
   <frame tileid="37" duration="100" />
   <frame tileid="38" duration="100" />
   <frame tileid="39" duration="100" />
  </animation>
 </tile>
</tileset>
