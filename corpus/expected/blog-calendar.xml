<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="blog-calendar.html" title="Notes from the allotment" version="1"/>
