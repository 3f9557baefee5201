# An invented club, to show the format. Delete it or put your own file beside it.
format: 1
name: Wattverein Musterhausen (erfundenes Beispiel)
base: bayern
target: 15
gespannt:
  within: 3
cut:
  most: 1
penalties:
  - { offence: Vergeben, points: 2 }
  - { offence: Nicht zugeben, points: stake, then: next-dealer }
signals:
  - { sign: Kussmund, means: Max }
  - { sign: Rechts zwinkern, means: Belle }
  - { sign: Links zwinkern, means: Soacher }
names: { laub: Gras, maxi: Max, belli: Belle, spitz: Soacher }
clauses:
  - Wer zu spät kommt, **gibt**.
  - { text: 'Wer die Maschine zeigt, schreibt 2 und zahlt eine Runde.', replaces: maschine }
