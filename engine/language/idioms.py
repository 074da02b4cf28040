"""The turns of phrase that every game shares, tried in order. `Dialect.idioms` gives the notation."""

_FORCE = "(the|a|both|amount|piece|place|in|from)+"
_REST = "~joiner*"
_MOUNTING = (
    "'make/'makes/'making/'made/'launch/'launches/'launching/'mount/'mounts/'conduct/'stage/'perform"
    "/'announce/'undertake/'venture/'execute/'effect/'initiate/'attempt/'lead/'open~!nuke"
)

_PLACES = "the? place (joiner+ the? place)+"
_GETTING = "('get/'gets/'receive/'receives/'have/'takes|be 'given|be !reinforce with/by)"

IDIOMS = {
    # The tanks I have in Poland.
    "{what: the number? piece} 'have/'ive/'got/'hold/'keep+ (?=in/on/at the? place)": "{what}",
    # Each of Peru and Brazil gets 2. Peru and Brazil both get 2.
    f"^ each/both {{places: {_PLACES}}} should? {_GETTING} {{what: number/a piece?}} each? $": (
        "{what} each on {places}"
    ),
    f"^ {{places: {_PLACES}}} should? (each/both {_GETTING}|'get/'receive (?=_ _? each))"
    " {what: number/a piece?} each? $": "{what} each on {places}",
    # Take 6 out of Peru and put them in Brazil.
    "'take/'pull/'remove/'withdraw/'pick-up/'lift/'grab {what: (the|a|amount|army|unit|and)+}"
    " {source: from the? place} joiner+ !place/!move~!attack them/it in/on/at/to (?=the? place)": (
        "move {what} {source} to"
    ),
    # Two tanks left Poland to attack Karelia.
    "{force: army/unit} 'left/'leave/'leaves/'depart/'departs/'departed the? {source: place} to/and"
    " (?=!attack/!move)": "{force} from {source}",
    "{force: army/unit} 'left/'departed the? {source: place} for (?=the? place)": (
        "{force} move from {source} to"
    ),
    # No moves, so carry on.
    f"{{none: ^ be? no (phase|card|reaction|verb~!retreat) {_REST}}} joiner+"
    " 'carry-on/'continue/'go-on/'move-on+ $$": "{none}",
    # I have no more moves to make in this phase.
    "{none: no} 'movement/'movements": "{none} moves",
    "^ be? {none: no phase/verb} to 'make/'do (in/for the?)? $": "{none}",
    # Just moving stuff around.
    "'around & ^ 'moving/'shuffling/'shifting vague? the? army $": "",
    # The two others.
    "the {count: number} 'others": "{count}",
    # I give up, I resign.
    "'i-give-up/'i-quit+ joiner+ (?=!resign)": "",
    "{verb: !resign} joiner+ 'i-give-up/'i-quit+ $$": "{verb}",
    # 2 and 1 on Peru and Brazil. Peru and Brazil get 2 and 1.
    "{a: number} ,/and {b: number} and {c: number} {what: piece? on/in/to/at} {x: place} ,/and"
    " {y: place} ,? and"
    " {z: place} 'respectively?": "{a} {what} {x}, {b} {what} {y}, {c} {what} {z}",
    "(^|{start: verb}) {a: number} and {b: number} {what: piece? on/in/to/at} {x: place} and {y: place}"
    " 'respectively? $": "{start} {a} {what} {x}, {b} {what} {y}",
    "^ {x: place} and {y: place} 'get/'receive {a: number} and {b: number} {what: piece?} 'respectively? $": (
        "{a} {what} on {x}, {b} {what} on {y}"
    ),
    # All my Ukraine armies but two.
    "all the? {where: place} army 'but/'except/'bar {count: number}": "all but {count} from {where}",
    "all the? army? in/from/on {where: place} 'but/'except/'bar {count: number}": (
        "all but {count} from {where}"
    ),
    # …, of which 5 move in. 5 of which stay behind.
    ",? 'which/'whom {count: number army?} (?=!occupy|left)": ", {count}",
    "{count: number} 'which/'whom (?=!occupy|left)": "{count}",
    # …, 3 should be enough.
    "'enough/'plenty/'sufficient & {where: place} , {count: number army?} should? be"
    " 'enough/'plenty/'sufficient $$": "{where} with {count}",
    # You can stop at 4.
    "'can/'may/'should & ^ 'you should? (?=until/losing number)": "",
    "'can/'may/'should & ^ 'you should? 'then? (?='end-my-turn/'end-the-turn/'finish-my-turn)": "",
    # In my defence I play…
    "^^ in/for/by the/a? reaction ,? (?=verb|the|card)": "",
    # Bring Peru up to 6.
    "^ 'bring/'top/'build/'raise/'get {where: place} 'up-to {count: number army?} $": (
        "reinforce {where} reaching {count}"
    ),
    "^ {where: place} 'could ('use|with) {what: amount+ army?} $": "{what} on {where}",
    "'last & ^ {where: place} 'has/'takes the {what: number} $": "{what} on {where}",
    # No cards let him have it. Skip attacks end my turn.
    "^ {first: no/'skip verb/piece} (?=!pass/!end)": "{first},",
    # All German units.
    "{count: amount/the/a} power~place (?=army)": "{count}",
    # Cross over from Peru and attack Brazil.
    "^ !move~!attack on? {source: from place} and/to (?=!attack~!move the? place)": "{source}",
    "{where: place} both (?=verb cue? the? place)": "{where}",
    "{last: place/number/piece} ,? both (?=from place $)": "{last}",
    "'recruits/'new/'reinforcements/'be/'fresh & be+ 'stationed-in": "go in",
    "^ {start: verb? place} '2 (?=place with)": "{start} to",
    # Five sounds good. I'm content with five. I'll go as high as five.
    "'good/'fine/'right/'ok/'great & ^^ {count: number army/energy?} 'sounds/'seems/'looks/'is"
    " 'fine/'great? $$": ("{count}"),
    "^^ ('content/'happy/'satisfied/'fine with|'go 'as 'high 'as|'go-with/'settle-for)"
    " (?=number piece? $$)": "",
    "^^ {count: number piece?} be 'what (?=verb $$) {verb: verb}": "{verb} {count}",
    "^^ 'go-with/'going-with (?=number army? on/in/to place)": "",
    # I want Peru to have 3. Raise the garrison of Peru by 3.
    "'want/'like/'would-like/'id-like & ^ {where: place} to 'have/'get/'receive {what: amount+ army?}"
    " $": "{what} on {where}",
    "'of & verb the army {where: in? place} by/with {what: number army?} $": "{what} on {where}",
    # I get 3 armies, and they all go to Peru.
    "^^ 'get/'have/'got/'receive/'ive+ {what: number army?} !place? joiner+ them all? (?=!place)": "{what}",
    # My target is Peru. Next up is Peru.
    "^ {where: place} be the 'target": "attack {where}",
    # Of my 9 in Peru, 6 attack. 5 of the 15 in Peru.
    "'of/'out-of & ^^ from? the number piece? in {where: place} , {what: number piece?} (?=verb)": (
        "{what} from {where}"
    ),
    "'of & {what: with number} the number piece? in (?=place)": "{what} from",
    "{where: place} , {count: with number} $": "{where} {count}",
    "'attempt/'try a (?=!intercept/!attack)": "",
    "^ 'make/'tell/'ask {force: (place|the place? army)} to? (?=!attack/!move)": "{force}",
    "^ !attack for (?=place against place)": "attack",
    "^ the? 'target-is (?=place)": "attack",
    "{source: from the? place} 'over {way: the? place} (?=to)": "{source} via {way}",
    "'across & {source: from the? place} {way: place} (?=to)": "{source} via {way}",
    "^ {places: place (joiner place)+} {what: number army?} each $$": "{what} each on {places}",
    "all in? ,? 'bar/'barring (?=number)": "all but",
    "^ {first: no verb} (?=no verb)": "{first},",
    # Until 4 of mine are dead. At least 6 left.
    "until {count: number} army? be 'dead/'killed/'gone": "until I lose {count}",
    "'accepting/'accept max? {count: number} lose": "until I lose {count}",
    # India is attacked by China.
    "^ {target: place} be~'was~'were+ {deed: !attack/!reinforce/!nuke} by"
    " (?=place~power)": "{deed} {target} from",
    # From China not Siam. Keep Siam at 5.
    "{where: place} not from/to/on? place $": "{where}",
    "{verb: leave/leaving~'let} {where: place} at/with/on {count: number} army?"
    " $": "{verb} {count} in {where}",
    # Let Peru have 2. Let 7 armies advance.
    "'let {what: amount/a piece} 'fly/'loose (?=at/on)": "fire {what}",
    "'let {where: place} 'have/'take {what: amount army?} $": "{what} on {where}",
    f"'let (?={_REST} verb)": "",
    # Start researching. Launch an assault. I order 3 armies to attack.
    "'start/'begin/'commence/'proceed/'starts/'begins/'starting to/on/with? (?=verb)": "",
    f"{_MOUNTING} a/the? unknown? (?=!attack/!raid/!paradrop/!fortify/'transfer)": "",
    "'order/'command/'direct/'instruct/'ordered {force:"
    " (the|a|both|amount|piece|place|in|from|and)+} to (?=verb)": "{force}",
    # Use my tanks to attack.
    "'use/'using/'uses {force: (the|a|both|amount|piece|place|in|from|and)+} to/for"
    " {verb: !intercept/!screen} it/them? $": "{verb} with {force}",
    "'use/'using/'uses {force: (the|a|both|amount|piece~card|place|in|from|on)+} to {verb: verb~!play}": (
        "{force} {verb}"
    ),
    # Cross the river and attack. Declare war on Blue and invade.
    "!move the? unknown+ and/to (?=verb)": "",
    "!attack cue? seat and (?=!attack)": "",
    # Cross into Peru and give battle.
    "!move {route: from place cue place} and !attack it/them? $": "attack {route}",
    # Take the 3 armies and put them in Peru.
    "'take/'collect/'get {what: the? amount army?} and !place them": "place {what}",
    # Of my 8 armies, 3 go to Peru.
    "'of & ^^ the number (army ,?|,) (?=verb? number)": "",
    # The tanks in Poland, all 3 of them, attack.
    "the power? {what: piece (in/from place)?} , all? {count: number} them/in? all? ,": "{count} {what}",
    # I have a joker and I'm playing it.
    "^ 'have/'got/'ive/'hold+ a/the {what: (card|place)+} (and verb? unknown? place)? joiner"
    " (!play|'using) it": "play {what}",
    # Peru gets 3.
    "{where: place} 'gets/'get/'receives/'receive {what: amount piece?} (?=place)": "{what} on {where},",
    # 2 each in Peru Brazil and Argentina.
    "each & {where: place} (?=place)": "{where},",
    # Half in Peru and half in Brazil.
    "{first: half (the? army|them)? cue? the? place joiner? verb?} half": "{first} all",
    "{first: place cue? half joiner? place cue?} half": "{first} all",
    # My 5 armies all go. A diplomat and a general, both in Peru.
    "{what: number piece} all/both (?=verb)": "{what}",
    "{last: and the/a/number? piece+} ,? both/all (?=in/on/at/to the? place)": "{last}",
    "{count: amount} by army": "{count} armies",
    "{count: number} 'strong": "with {count}",
    "{kept: leave/leaving number army?} left?"
    " 'guarding/'defending/'holding/'protecting/'garrisoning (the?"
    " place|it)": "{kept}",
    "{limit: number army?} , 'no-more $$": "{limit}",
    "^ {count: number} them? 'move-in/'go-in/'advance/'moves-in $": "move in {count}",
    "^ {count: amount army?} in {always: each} $": "move {count} in {always}",
    # Send the subs after the ships in zone 9.
    f"{{start: !move {_REST}}} 'after (?=the? (unit|army) in/at/on place $|place $)": "{start} against",
    # Make it 6. I'll go with 6. 6 should be enough.
    "^^ ('make it|'say/'go-with/'going-with/'go-for/'try) (?=number ~place~verb* $$)": "",
    "^^ {count: number army?} should? be 'enough/'plenty/'fine/'sufficient $$": "{count}",
    # Add them to the garrison in Peru. The whole deploy on Peru.
    "to the 'garrison/'army/'troops/'forces/'stack/'armies in/at (?=place)": "to",
    "all 'deploy/'drop/'draft/'placement/'deployment (?=on/in/to)": "all",
    # Drive Blue out of Peru.
    "'kick/'drive/'push/'throw/'chase/'expel/'evict/'boot seat from (?=place)": "attack",
    # Peru 14 v Brazil 1.
    "^ {source: place} number against {target: place} number $": "attack from {source} to {target}",
    # Peru lends Brazil 4. Give Brazil 4 from Peru.
    "^ {source: place} 'gives/'lends/'sends {target: place} {what: amount"
    " army?} $": "move {what} from {source} to {target}",
    "'give/'lend/'send {target: place} {what: amount army?} (?=from)": "move {what} to {target}",
    # One fleet leaves Peru for Brazil.
    "'leaves/'leave/'quits/'departs the? {source: place} for (?=the? place)": "move from {source} to",
    # Let Peru burn.
    "^ 'let? place ('burn/'fend-for-itself/'fall|'take 'its/'their 'chances) $": "let it land",
    # The bomber joins them.
    "'join/'joins (them|it|in|the !attack) $": "move to there",
    "'rolling/'throwing (?=number dice)": "with",
    "not 'let? place? 'drop/'fall/'get/'go/'sink 'below/'under {count: number}": "stop at {count}",
    # Peru shall have 3. Top Peru up with 3. A force of 7.
    "'shall/'is-to/'will/'should/'can/'must & ^ {where: place~power} 'have the? {what:"
    " amount/a the? piece~good*} $": "{what} on {where}",
    "'top/'beef/'shore/'build/'back {where: place} (?=with amount)": "reinforce {where}",
    "a 'force/'detachment/'column/'army/'party/'body (?=number)": "",
    "{force: army/unit} 'taken/'withdrawn/'pulled (?=from)": "{force}",
    "{last: joiner the?} 'third/'fourth/'fifth/'sixth/'seventh/'eighth (?=to/on/in/for place $)": "{last} 1",
    "'same & {count: number} {first: army? to/on/in/for place joiner+} the?"
    " (?=to/on/in/for place $)": "{count} {first} {count}",
    "^^ {count: number army?} 'suffice/'suffices $$": "{count}",
    "^ the? {deed: !attack} on/against/at {where: place} 'begin/'commence $": "{deed} {where}",
    "^ {target: place} 'receives/'gets {what: amount piece?} (?=from place)": "move {what} to {target}",
    # In my capital, Peru.
    "'my-capital , (?=place $$)": "",
    # Only two moves this time.
    "^^ number/a unknown* 'moves/'attacks/'purchases/'things/'move/'invasions/'battles $$": "",
    # I need 4 more grain, so I'll buy that.
    "^^ 'need {what: amount piece} joiner {verb: !buy/!build} the/it/them $$": "{verb} {what}",
    # China declines to respond.
    "^ power/seat? 'decline/'declines/'refuse-to/'refuses to? (?=verb|reaction)": "I wont",
    # A phone's `2` for `to`.
    "^ {start: 'mv/'move/'fort/'fortify amount army? from? place} '2 (?=place $)": "{start} to",
    "{start: (from place|^ place unit|^ amount? unit place)} '2 (?=place $)": "{start} to",
    "^ {source: place} x {target: place}": "attack from {source} to {target}",
    "'too & {what: amount piece?} unknown? (?=place $)": "{what} to",
    "{start: from place} until (?=the? place)": "{start} to",
    # What stays behind goes without saying once the number that moves is given.
    f"{{order: (!move/!fortify~!attack number|number army !move~!attack) {_REST} to the? place}}"
    " joiner? leaving number army? left? (in place)? $": "{order}",
    "'back & 'hold/'holding/leave/leaving {count: number} army? $": "leaving {count}",
    # Until I win or have only 4 left.
    "or be? {limit: number army? left}": "until {limit}",
    # With my commander leading.
    f"{{force: with {_FORCE}}} 'leading the? (unknown|!attack)? $": "{force}",
    # Go ahead and roll, I have no card.
    "^^ stop it/them? , (?=~joiner* card)": "",
    "^^ !attack it? , (?=~verb~name* not/no ~amount~name~!retreat* $$)": "",
    # One more army in Peru and I attack.
    "'more 'i & ^ number ~joiner~verb+ and (?=!attack/!nuke)": "if you",
}
