<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hall" tilewidth="64" tileheight="64" spacing="4" margin="2" tilecount="120" columns="12">
 <image source="hall.png" width="816" height="680" />
 <tile id="63">
  <animation>
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="170" />
   <frame tileid="68" duration="170" />
   <frame tileid="69" duration="170" />
   <frame tileid="70" duration="170" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="solid" type="mixed" tile="-1">
   <wangcolor name="solid" color="#ff0000" tile="-1" probability="1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="16" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="21" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="22" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="26" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="28" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="30" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="31" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="33" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="36" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="38" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="39" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="40" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="44" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="45" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="46" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="47" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="48" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="50" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="51" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="52" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
