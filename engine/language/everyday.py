"""Everyday words that have no meaning in the grammar, by what each may do to an order beside it."""

_COMMON = """
    able act age air ant arm art ask ate bad ban bar bay bed bet bit box boy bus car cat con cut dad day dig
    dog due ear eat egg era eye fan far fat fit fix fun gap gas god gun hat hot ice job joy key kid law led
    leg lie lip lot low mad map mom mum net nice note odd oil pal pan pay pen per pet pie pin ran red rid row
    run sad sat saw sea see sit sky skies son sun tax tea tie tip top toy van war way wet win won bear bold
    bomb care case cold come cool dark dead deal deep easy face fail fair fall fast fate feel fell felt file
    fill find fine food fool form game gave glad goal gold gone great hall hand harm hate hear held hell help
    high hill hold hour huge hurt idea join keen kind king knew know lack lady late lead less life line list
    live long loud love luck mail main mean meet mind miss mode much name news open pact pain part past path
    peace plane plate post pray pure race rain read real rich ride risk road role room rule safe sake sand
    seal seat seen self sick side sign size slow soft sold song sore sort star tale talk tell tend term test
    text than thank thin time tiny tone took town tree trip true truce type ugly wake wall warm weak week went
    wide wife wild wise word work year above ally allies alone angry apart awful below blame brutal built
    chance change cheer child clean close count crazy doing early empty enjoy false favour field fifth found
    front going grant guard guess happy heard heavy honest house laugh learn light lucky major match middle
    money month night north south east west northern southern eastern western central party played player
    players point power press price quick quiet quite ready reply rough shame share short sight sleep smart
    sound stand start state story strong sweet table tease thing third tight tired trace track tried trust
    truth under united watch water weekend white world worry worse worst write wrong attention border borders
    defence defense holiday message revenge section station allowed asked called wanted needed seemed looked
    lived loved liked tried started happened changed agreed offered moment matter mother father brother sister
    family people person reason season little letter better bitter later should shall these those there their
    where while would could might other after again never every thanks please minute second simple single
    silly smile sorry spare speak spent stage state still stone store storm stupid table taste teach thank
    think those throw today touch trade treat twice until visit waste wheel whole defending attacking trouble
    victory builder playing delay sitting waiting holding looking getting coming making taking talking scare
    hand regret notice spot count counts expect predict envy admire dread doubt miss own owns holds contain
    boast face guard defend survive suffer remain stay mention discuss describe explain show prefer deserve
    lack cost beware avoid spare ignore forget trust suspect assume estimate reckon believe understand realise
    realize recall threaten worry
"""
_SCENERY = """
    atlantic pacific ocean oceans sea seas channel strait straits river desert mountains alps steppe steppes
    jungle ice bering mediterranean sahara isthmus canal bridge coast coasts shore shores beach beaches waters
    water frontier frontiers border borders front fronts flank flanks line lines rear route road way gap glory
    honour honor motherland fatherland homeland empire king queen emperor victory revenge vengeance
    retaliation return response haste speed vigour vigor force fury courage regret reluctance pleasure gusto
    determination hesitation delay ado luck moment occasion present meantime interim purpose precaution
    measure safety protection insurance support blocker picket screen buffer guard guards rail train railway
    foot services service post duty command treasury conquest prize possession business work effort attempt
    part instance manner fashion earnest style dawn eastern western northern southern button lol lmao
"""
SCENERY = frozenset(_SCENERY.split())
"""Words that colour an order and never change it. They may stand where a place or a piece would."""
_WEIGHTY = """
    nuclear atomic airborne double triple fake pretend mock imaginary future potential hypothetical former
    fewer less below under above respectively mech mechanised mechanized
"""
_MEASURED = """
    cautiously briefly lightly minimally sparingly partially gently thinly conditionally tentatively
    provisionally
"""
MEASURED = frozenset(_MEASURED.split())
"""Words that ask for less than the whole of an order, without saying how much."""
WEIGHTY = frozenset(_WEIGHTY.split()) | MEASURED
"""Words that would change an order, and so are never passed over as ornament."""
GROANS = frozenset({"ugh", "argh", "oof", "yikes", "omg", "wow", "phew", "meh"})
THANKS = frozenset({"thanks", "thank you", "thx", "ty", "tnx", "ta", "cheers"})
_INTERJECTIONS = (
    "bruh lmao rofl lulz gogogo banzai fine yolo cool sweet great sigh righto alrighty okey oki kk"
    " damn dammit darn gah bah whelp heck"
)
INTERJECTIONS = frozenset(_INTERJECTIONS.split())
"""At the start of a sentence these say nothing."""
COMPASS = frozenset(
    {"n", "s", "e", "w", "c", "north", "south", "east", "west", "central", "eastern", "western"}
)
ALSO_PLACES = frozenset({"ice", "nor", "can", "mad", "con", "per", "ant", "pan"})
"""Everyday words that are short for a place when they stand as one would: `Nor > Fin`."""
_UNDOING = (
    "cancel remove undo delete scrap sell unbuy replace swap change refund revoke rescind erase subtract"
)
UNDOING = frozenset(_UNDOING.split())
"""Where a game has no order for one of these, its writer wants to take something back."""
COMMON_WORDS = frozenset(_COMMON.split()) | UNDOING | SCENERY - {"sahara", "mediterranean"}
"""Everyday words, never to be taken for a slip or an abbreviation."""
_ORNAMENTS = """
    boldly bravely gallantly valiantly fiercely mercilessly ruthlessly relentlessly savagely viciously
    furiously aggressively decisively resolutely firmly strongly heavily massively thoroughly completely
    totally swiftly rapidly speedily instantly urgently suddenly eagerly cheerfully proudly reluctantly
    regretfully unfortunately sorrowfully solemnly quietly calmly peacefully safely neatly politely
    graciously gratefully personally separately simultaneously additionally similarly consequently namely
    initially currently presently absolutely surely clearly honestly frankly seriously truly merely solely
    glorious fearless fierce heroic noble proud splendid magnificent fine elite veteran crack shiny precious
    beloved humble modest bold daring massive huge great heavy lonely weak helpless defenceless defenseless
    undefended empty tiny puny pesky nasty evil wicked wretched lovely nice heart hand flat mode entirety
    reflection favour favor outrage north south east west
"""
COLOURING = frozenset(_ORNAMENTS.split()) | SCENERY | INTERJECTIONS
"""The only strange words that an order may hold and be played unasked."""
_UNSETTLING = """
    tentative provisional cancelled canceled withdrawn tbc tbd joke ignore disregard void typo wrong forget
    versa says postpone postponed
"""
UNSETTLING = frozenset(_UNSETTLING.split())
"""Just after an order, these say that it may not be meant."""
