<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-enigma-risk-save">
    <comment>Enigma &amp; Risk saved game</comment>
    <sub-class-of type="application/json"/>
    <icon name="enigma-risk"/>
    <glob pattern="*.ersave"/>
    <magic priority="60">
      <match type="string" offset="0:16" value='"format": "enigma-risk save"'/>
    </magic>
  </mime-type>
</mime-info>
