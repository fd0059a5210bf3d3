"""Small clean sheets, for the tests to spoil."""

HANDS = """\
id,profile,game,unit,button,seat,name,contributed,folded,rank
tie,tda-2026,holdem,25,6,1,Zoë,1500,,1
tie,,,,,4,B,1500,,1
tie,,,,,5,C,25,yes,
"""
CASH = """\
id;profile;unit;button;pot;seat;rank
cash;wsop-live-2026;0.25;9;5.25;3;1
cash;;;;;7;1
"""
STUD = """\
id,profile,game,unit,pot,seat,rank,cards
s,tda-2026,stud,1,3,1,1,Th 9c 8c 7c 6c
,,,,,2,1,Td 9d 8d 7d 6s
"""
BUSTS = """\
id,profile,remaining,paid,prizes,name,table,chips
bubble,wsop-2026,51,50,49=1100 50=1000,A,1,9000
bubble,,,,,B,2,4000
"""
