<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="photo-gallery.html" title="Regatta Photographs" version="1"/>
