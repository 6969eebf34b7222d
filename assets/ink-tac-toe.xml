<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ink-tac-toe">
    <comment>Ink Tac Toe recording</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ink-tac-toe"/>
    <glob pattern="*.ttt"/>
    <magic priority="60">
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;ink-tac-toe&quot;"/>
    </magic>
  </mime-type>
</mime-info>
