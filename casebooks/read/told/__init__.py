"""A hand that is told action by action, in the language of docs/told-hands.md.

report   all that the lines say, before any of it is played
said     some words of the report with their line, at which a fault is placed
mention  whom the words are about: "Ana (BB)", "2 others", "the rest"
deed     a mention, a verb and any amount, as typed: "Ana bets 100"
player   one person, however often mentioned, with a seat number of our own
action   what one seat did with its chips, as the case stores it. A deed may give
         several, and the blinds and the folds that nobody tells give more
figure   one of the report's own numbers, as in "(pot 650)", which must fit ours
atom     the smallest amount that we count in, so that the ledger has whole numbers

One hand, step by step. `reader.case_in` takes the same steps, with checks between them.

>>> from casebooks.read.told.text import told_hands
>>> [text] = told_hands('''
... Hand: example
... Rule book: tda-2026
... Blinds: 50/100
... Preflop: Ana (BTN) raises to 300, Ben (BB) calls
... Flop (pot 650): Ben bets 400, Ana folds
... ''')

The lines become a report, and each street's words become deeds.

>>> from casebooks.read.told.lines import read_report
>>> report = read_report(text)
>>> [deed.verb.name for said, deed in report.deeds()]
['RAISE', 'CALL', 'BET', 'FOLD']

The mentions become players. Nobody mentions the small blind, who must have posted.

>>> from casebooks.read.told.players import Players
>>> from casebooks.read.told.start import posted_in
>>> level = posted_in(report)
>>> players = Players(report, level)
>>> sorted((seat, one.position, one.name) for seat, one in players.by_seat.items())
[(1, 'SB', ''), (2, 'BB', 'Ben'), (11, 'BTN', 'Ana')]

The deeds are played, and become actions.

>>> from casebooks.read.told.reader import case_of, checked, parsed, played
>>> betting = played(report, players, level)
>>> for action in betting.actions:
...     print(action.seat, action.do, action.adds)
1 blind 50
2 blind 100
11 raise 300
2 call 200
1 fold 0
2 raise 400
11 fold 0

With any cards and ranks, the sums make a hand such as a sheet gives, and that a case.

>>> from casebooks.read.told.showdown import Showdown
>>> showdown = Showdown(report, players, betting.live())
>>> case = case_of(parsed(report, players, betting, showdown))
>>> [seat.contributed for seat in case.seats]
[50, 700, 300]

Last, the case must decide every pot, and agree with the report's figures.

>>> [(one.of, one.amount) for one in checked(case, report, showdown).told.reported]
[('flop', 650)]

From the text to a report
    text           a file as the text of each hand, and the refusal of a line
    lines          one hand's lines as a `HandReport`, which `report` defines
    labels         the labels that may start a line
    words          a street's words as deeds
    mentions       whom a deed is about
    amounts        chips, blinds and rounded figures
    cards          cards, with or without their suits
    board          the first board, and the one deck
From the report to actions
    players        who the players are
    start          the blinds, antes and stacks, or the pot so far
    play           each street in turn
    deeds          what one deed does to `betting`, which keeps the ledger and actions
    unnamed        whom "2 others" and "the rest" stand for
    turns          the order in which players speak
    showdown       the cards and the ranks
Refusing a text that could tell two hands with different payouts
    names          a name that may be nobody, or another player's second name
    newcomers      a player who falls silent while another takes their place
    sizes          an all-in with no size, or a dropped k
    winners        a pot whose winner is open; `partial_cards` holds cards against it
    seating        positions that cannot be trusted with an odd chip
    gaps           an odd chip that depends on something left out
    figures        a figure that does not fit ours
The whole
    reader         all of these steps, from the text to a `Case`
    stored         a told hand that we wrote as JSON, played again
"""
