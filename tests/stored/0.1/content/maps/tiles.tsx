<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="40" tileheight="40" tilecount="12" columns="6">
 <image source="tiles.png" width="240" height="80"/>
</tileset>
