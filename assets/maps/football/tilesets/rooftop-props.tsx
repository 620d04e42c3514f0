<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rooftop-props" tilewidth="436" tileheight="393" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="234" height="393" source="rooftop-props/goal-far.png" />
 </tile>
 <tile id="1">
  <image width="234" height="393" source="rooftop-props/goal-near.png" />
 </tile>
 <tile id="2">
  <image width="234" height="393" source="rooftop-props/goal-net.png" />
 </tile>
 <tile id="3">
  <image width="436" height="170" source="rooftop-props/neighbours-a-0.png" />
  <animation>
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
  </animation>
 </tile>
 <tile id="4">
  <image width="436" height="170" source="rooftop-props/neighbours-a-1.png" />
  <animation>
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
  </animation>
 </tile>
 <tile id="5">
  <image width="436" height="170" source="rooftop-props/neighbours-a-2.png" />
  <animation>
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
  </animation>
 </tile>
 <tile id="6">
  <image width="436" height="170" source="rooftop-props/neighbours-a-3.png" />
  <animation>
   <frame tileid="6" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
  </animation>
 </tile>
 <tile id="7">
  <image width="436" height="170" source="rooftop-props/neighbours-b-0.png" />
  <animation>
   <frame tileid="7" duration="210" />
   <frame tileid="8" duration="210" />
   <frame tileid="9" duration="210" />
   <frame tileid="10" duration="210" />
  </animation>
 </tile>
 <tile id="8">
  <image width="436" height="170" source="rooftop-props/neighbours-b-1.png" />
  <animation>
   <frame tileid="8" duration="210" />
   <frame tileid="9" duration="210" />
   <frame tileid="10" duration="210" />
   <frame tileid="7" duration="210" />
  </animation>
 </tile>
 <tile id="9">
  <image width="436" height="170" source="rooftop-props/neighbours-b-2.png" />
  <animation>
   <frame tileid="9" duration="210" />
   <frame tileid="10" duration="210" />
   <frame tileid="7" duration="210" />
   <frame tileid="8" duration="210" />
  </animation>
 </tile>
 <tile id="10">
  <image width="436" height="170" source="rooftop-props/neighbours-b-3.png" />
  <animation>
   <frame tileid="10" duration="210" />
   <frame tileid="7" duration="210" />
   <frame tileid="8" duration="210" />
   <frame tileid="9" duration="210" />
  </animation>
 </tile>
 <tile id="11">
  <image width="436" height="170" source="rooftop-props/neighbours-c-0.png" />
  <animation>
   <frame tileid="11" duration="150" />
   <frame tileid="12" duration="150" />
   <frame tileid="13" duration="150" />
   <frame tileid="14" duration="150" />
  </animation>
 </tile>
 <tile id="12">
  <image width="436" height="170" source="rooftop-props/neighbours-c-1.png" />
  <animation>
   <frame tileid="12" duration="150" />
   <frame tileid="13" duration="150" />
   <frame tileid="14" duration="150" />
   <frame tileid="11" duration="150" />
  </animation>
 </tile>
 <tile id="13">
  <image width="436" height="170" source="rooftop-props/neighbours-c-2.png" />
  <animation>
   <frame tileid="13" duration="150" />
   <frame tileid="14" duration="150" />
   <frame tileid="11" duration="150" />
   <frame tileid="12" duration="150" />
  </animation>
 </tile>
 <tile id="14">
  <image width="436" height="170" source="rooftop-props/neighbours-c-3.png" />
  <animation>
   <frame tileid="14" duration="150" />
   <frame tileid="11" duration="150" />
   <frame tileid="12" duration="150" />
   <frame tileid="13" duration="150" />
  </animation>
 </tile>
 <tile id="15">
  <image width="436" height="170" source="rooftop-props/neighbours-d-0.png" />
  <animation>
   <frame tileid="15" duration="210" />
   <frame tileid="16" duration="210" />
   <frame tileid="17" duration="210" />
   <frame tileid="18" duration="210" />
  </animation>
 </tile>
 <tile id="16">
  <image width="436" height="170" source="rooftop-props/neighbours-d-1.png" />
  <animation>
   <frame tileid="16" duration="210" />
   <frame tileid="17" duration="210" />
   <frame tileid="18" duration="210" />
   <frame tileid="15" duration="210" />
  </animation>
 </tile>
 <tile id="17">
  <image width="436" height="170" source="rooftop-props/neighbours-d-2.png" />
  <animation>
   <frame tileid="17" duration="210" />
   <frame tileid="18" duration="210" />
   <frame tileid="15" duration="210" />
   <frame tileid="16" duration="210" />
  </animation>
 </tile>
 <tile id="18">
  <image width="436" height="170" source="rooftop-props/neighbours-d-3.png" />
  <animation>
   <frame tileid="18" duration="210" />
   <frame tileid="15" duration="210" />
   <frame tileid="16" duration="210" />
   <frame tileid="17" duration="210" />
  </animation>
 </tile>
 <tile id="19">
  <image width="360" height="124" source="rooftop-props/sign-0.png" />
  <animation>
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
  </animation>
 </tile>
 <tile id="20">
  <image width="360" height="124" source="rooftop-props/sign-1.png" />
  <animation>
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="19" duration="200" />
  </animation>
 </tile>
 <tile id="21">
  <image width="360" height="124" source="rooftop-props/sign-2.png" />
  <animation>
   <frame tileid="21" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
  </animation>
 </tile>
 <tile id="22">
  <image width="186" height="135" source="rooftop-props/girder-120.png" />
 </tile>
 <tile id="23">
  <image width="306" height="135" source="rooftop-props/girder-200.png" />
 </tile>
</tileset>
