"""The English that every game shares, in the notation of `patterns`. Apostrophes are left out."""

from engine.core.dialect import all_there_are

_ARMY = (
    "army|armies|armys|troop|troops|unit|units|soldier|soldiers|men|man|guy|guys|forces|force|dudes|piece"
    "|pieces|lads|regiment|regiments|brigade|brigades|legion|legions|levy|levies|allowance|allotment"
    "|allocation|contingent|host|horde|hordes|warriors|fellows|chaps|peeps|troopers|corps|manpower"
    "|conscripts|quota|entitlement|doomstack|boys|stuff|things|ones|reinforcement|reinforcements|reinfs"
    "|recruits|stack|battalion|battalions|division|divisions|garrison|garrisons|detachment|column|columns"
    "|squad|platoon|reserves|reservists|gang|crew|blokes|cohort|cohorts|minions"
)
_TURN = "[my|the|this|our|of|of my|of the] (turn|go|move)"
_ORDERS = "[my|the|these|our] (orders|turn)"
_I_WILL = "(ill|id|i will|i would|i shall|im going to|im gonna)"
_THE_END = "(end|finish|death|bitter end|last|last man|last army)"
_ALLOWED = (
    "(possible|allowed|permitted|necessary|required|(i|we) (can|may|must|have to|can get away with)|(im|i am)"
    " (allowed|permitted|able) [to]|it lets me|you let me|(the rules|the game|rules) [will]"
    " (allow|allows|permit|permits|require|requires|let me|lets me))"
)
_I_WIN = "(i win|it falls|i take it|i get it|its mine|it is mine|its taken|i have it|victory)"
_IT = "(it|them|those|that|this|him|her|em|that one|this one)"
_ALL = "[to one and all|all|everyone|everybody|folks|guys|there|to all|you all|you|again|team]"


VERBS = {
    "attack": (
        "attack|invade|assault|blitz|hit|take|conquer|capture|storm|strike|smash|crush|seize|grab|atk|att"
        "|attk|charge|overrun|assail|slam|whack|hammer|annex|rush|besiege|retake|recapture|reconquer|fight"
        "|engage|ram|attach|take (over|out|on|back)|go (for|after|at)|wipe out|knock out|break|kill|destroy"
        "|clear|finish off|push|auto|invasion|offensive|declare war|roll|steamroll|sweep|liberate"
        "|counterattack|counter attack|bash|probe|break (into|out|through)|punch|stomp|thump|pound|clobber"
        "|smack|swarm|flatten|trample|pounce|raze|beat|defeat|challenge|have a go|strike out|wage war"
        "|overwhelm|try (for|to take)|plough|plow|barge|blast|suicide|wallop|run|descend|fall (on|upon)"
        "|march (on|upon|against)|(give|do|offer) battle|make war|lay siege|set upon|have at|onslaught"
        "|wreck|rout|subdue|vanquish|annihilate|eliminate|steal|snag|nab|bust|mow|plunder|sack|try my luck"
        "|have a (crack|shot|bash|pop)|take a (shot|swing|crack|stab)|yeet|retaliate"
        "|(strike|hit|fight) back|(all out|full send) (on|at|against|into)|counter|poke|rush at"
        "|drive (on|at)|lunge|maul|go to war [with|on|against|in]|take a (crack|run|pop|go) at|come at|mop up"
        "|roll over|run over|open (hostilities|fire)|test|hunt|hunt down|bulldoze|sally|sortie"
        "|pick a fight with|make a (play|bid|grab|push) for"
        "|(pile|plough|plow|tear|lay|wade|smash|crash|barrel) into|beset|waylay|savage|batter|pummel"
        "|trounce|decimate|demolish|topple|force (my|a|our) way into"
        "|open (an|the|a) (offensive|front) (on|against|in)|wrest|pillage|ravage|sic|set about|tackle"
        "|bear down on|take the (fight|war) to|make an attempt (on|at|upon)|have a try (at|on|for)"
        "|deal with|(start|begin|open) (a|the) war"
    ),
    "move": (
        "move|send|shift|transfer|march|advance|bring|go|push|pull|relocate|redeploy|shuffle|slide|walk|mv"
        "|mov|take|drive|dispatch|reposition|withdraw|return|head|pull back|fall back|throw|proceed|pour"
        "|swing|roll|displace|travel|run|come|cross|funnel|ferry|transport|carry|evacuate|migrate|haul|lead"
        "|rotate|retreat|join|commit|get|report|deliver|convey|relocation|scoot|detach|reassign|hop|stream"
        "|flow|make (their|its|his) way|rush|hurry|sneak|nudge|scoot over|pull over|siphon|feed|trek|slip"
        "|shunt|bump|hustle|redirect|lend|empty|drain|make for|set (out|off)|entrain|filter|trickle"
        "|hurl|fling|repair to|betake|station over|remove to|divert|channel|swap over|shuttle|truck|drag"
        "|tfr|xfer"
        "|direct|unleash"
    ),
    "place": (
        "place|put|deploy|add|drop|station|stack|dump|set|position|assign|allocate|stick|plonk|plop|pile"
        "|plant|garrison|draft|land|go|get|receive|give|post|throw|chuck|park|load|commit|distribute|split"
        "|spread|pop|slap|put down|place down|set down|lay|deposit|depl|dep|pour|toss|bung|insert|locate"
        "|allot|install|mass|divide|spawn|deliver|base|store|house|billet|quarter|concentrate|muster"
        "|assemble|report|share|award|grant|devote|apply|sprinkle|whack|shove|plunk"
        "|take up (position|positions|station|residence)|entrust|consign|arrive|earmark|heap|lodge|bestow"
        "|dedicate|appear|come (into|in|on|to)|emplace|array|marshal|bank up|pile up|stack up"
        "|enter service|belong|destine"
    ),
    "reinforce": (
        "reinforce|strengthen|bolster|beef up|shore up|top up|build up|boost|reinf|fortify|support|bulk up"
        "|increase|augment|thicken|stiffen|fatten|buttress|swell|enlarge|pad|buff|pump up|fill up"
    ),
    "buy": (
        "buy|purchase|get|order|acquire|pick up|grab|take|spend|procure|invest|pay|give me|gimme|obtain"
        "|requisition|splurge|shop for|cop|treat myself to|place an order for"
        "|(gamble|splash out|splurge|blow it) on|blow|invest in|put in an order for|hire|stock up on"
        "|put me down for|sign me up for|decide (for|on)|settle (for|on)|plump for"
    ),
    "build": (
        "build|make|construct|produce|create|raise|recruit|train|erect|set up|put up|manufacture|muster"
        "|assemble|crank out|churn out|commission|lay down|enlist|establish|construction|found|fabricate"
        "|forge|fund|finance|turn out|put into production"
    ),
    "play": (
        "play|use|activate|cast|trigger|invoke|reveal|lay down|put down|throw down|spend|discard|burn|pop"
        "|slam|drop|throw|show|flip|employ|unleash|present|produce|table|exercise|declare|lay|put forward"
        "|bring out|whip out|pull out|meet (it|this|that|this attack|the attack) with|(answer|reply) with"
        "|spring|slap down|set off|resort to|throw in|chuck in|toss in|answer with|sue for|bring about"
        "|enact|make use of"
        "|avail myself of|oppose|fend off|ward off|parry"
    ),
    "choose": "choose|pick|select|claim|take|grab|opt for|go (for|with)",
    "pass": (
        "pass|decline|skip|stand down|hold fire|hold my fire|do nothing|stand pat|sit [this one|it] out"
        f"|let ({_IT}|the (nuke|nukes|missile|missiles|attack|bombers|bomber|raid|bombs|warheads)) [hit|land"
        "|go|through|pass|fall|come|be|fly|happen|slide|in|ride|have it|go through|come through|take it"
        "|burn|drop|strike|attack]|(take|eat|accept) the (hit|loss|nuke|blow|damage)|take it on the chin"
        "|(eat|accept|absorb|tank) (it|them|em) $"
        "|(take|eat|accept|absorb|tank) the (hits|losses|nukes|strike|consequences)"
        "|let the dice (decide|roll|fall)|abstain|waive|be my guest|bring it [on] $|do your worst"
        "|let (it|them|em|him|her) (thru|past|by|roll|get through|have them|take them|hit me)"
        "|(he|she|they|you) (can|may) (have|take|keep) it|(its|it is) (all yours|yours|his|hers|theirs)"
        "|so be it|go right ahead|suffer the (blow|loss|hit)|go ahead $|take (my|our) chances"
        "|stand (and fight|firm|fast|my ground|our ground)"
        "|(defend|fight) (normally|as usual|as normal|as is)|hold (my|our) (ground|position|positions)"
        "|(stay|stays) (my|our|its|his) hand"
        "|(yield|concede|cede|give up|surrender|abandon) (it|the territory)"
        "|(save|saving|keep|keeping|hold|holding) (mine|ours)|fend for (itself|themselves)"
        "|(dont|do not) (shoot|fire|bother) $|forgo|forego"
        "|(endure|bear|suffer|weather) (it|them|the blow|the strike)|leave it [be] $"
        "|let (it|them|that) stand|(hold|holds|holding) (its|their|our) fire"
        "|(i|we) (wont|will not|shall not|shant) (contest|resist|oppose) [it|this|that]"
        "|(accept|allow|permit) the (attack|invasion|strike)|do nothing about (it|this|that|them)"
        "|renounce|abstain from|dispense with|do without|refrain $"
        "|let the (attack|invasion|assault) (proceed|go ahead|happen|continue)|no tricks"
    ),
    "end": (
        f"end [{_TURN}]|finish [{_TURN}]|(complete|conclude|close|pass|skip|wrap up|terminate) {_TURN}"
        "|(end|finish|complete|conclude) (my|the|this|our|of) <round>"
        "|(skip|pass|forfeit|waive) [the rest of] (my|the|this) turn|pass play"
    ),
    "resign": (
        "resign|concede|surrender|forfeit|throw in the towel"
        "|(resign|quit|leave|abandon) [from] (the|this) game"
    ),
}
LIGHT_VERBS = (
    "go|get|take|make|give|set|head|throw|bring|break|clear|return|order|pull|push|roll|use|spend|lay|run"
    "|come|join|show|beat|lead|carry|pay|look|turn|hand|close|support|train|give me|attach|catch|try|hit"
    "|play|post|land|drop|present|report|base|store|house|quarter|share|award|grant|apply|found|table"
    "|declare|produce|steal|deliver|pass|kill|put|send|cross|travel|receive|pick|enter|follow|counter|block"
    "|defend|protect|save|offer|mine|fire|bring it [on] $|be my guest|do your worst|let it [land|hit]"
    "|(he|she|they|you) (can|may) (have|take|keep) it|(its|it is) (all yours|yours|his|hers|theirs)"
    "|so be it|go right ahead|blow|slip|feed|bump|hurry|rush|spring|poke|go ahead $|take (my|our) chances"
    "|stand (and fight|firm|fast|my ground|our ground)|hold (my|our) (ground|position|positions)"
    "|(yield|concede|cede|give up|surrender|abandon) (it|the territory)"
    "|(save|saving|keep|keeping|hold|holding) (mine|ours)|(dont|do not) (shoot|fire|bother) $|test|hunt"
    "|lend|empty|drain|(endure|bear|suffer|weather) (it|them|the blow|the strike)|leave it [be] $"
    "|let (it|them|that) stand|no tricks|arrive|fund|filter|make for|heap|rain|appear|belong"
)
"""As common in talk as in orders, so among strange words they need a place beside them."""

NOUNS = {
    "army": _ARMY,
    "card": "card|cards|deck|decks|flip|flips",
    "reaction": "resistance|reactions|response|responses|objection|objections|defence|defense",
    "dice": "dice|die|dices",
    "time": "times|rolls|rounds|battles|round|rnd|rnds|rd|rds",
}
FLAGS = {
    "once": (
        "once|(one|1|a|[a|one] single) (round|rnd|roll|throw|volley) [of combat|of dice|of the dice]"
        "|(one|1|a single) time|(one|1|a) single (throw|roll) [of the dice]|(one|1) rd"
        "|[the] (first|opening) (round|roll|volley) [of combat|of dice]"
        "|(one|1|a single) (go|try|shot|attempt|exchange)"
    ),
}

CUES = {
    "from": (
        "from|out of|outta|(starting|departure) point|setting (out|off) from|off|off of|fm|frm|fr"
        "|starting (from|in|at)|coming from|based in|ex|all from|form"
        "|fom|fro"
        "|based (on|at)|(drawn|borrowed|coming|sourced|starting|operating) (from|out of)"
    ),
    "to": "to|into|in to|toward|towards|over to|across to|back to|onto|up to",
    "in": (
        "in|inside|within|(stationed|sitting|standing|waiting|currently|located) in"
        "|(that|which) (are|is) in|(that|which) (i|we) (have|have got|hold|keep) (in|on|at)"
        "|(that|which) (are|is) (on|at|sitting in|stationed in)"
    ),
    "on": "on|upon|over",
    "at": "at|@|aimed at|targeting|aiming at|target|target is",
    "against": "against|vs|versus|v",
    "with": "with|using|w|including|incl|along with|(accompanied|led) by|committing|alongside|risking|risk",
    "via": "via|through|thru|by way of|passing through",
    "for": "for|in exchange for|in return for",
    "by": "by|as",
    "x": "x",
    "advancing": "advancing [with]|with (a move|an advance) of",
    "leaving": (
        "leaving|keeping|holding back|apart from|minus|except [for]"
        "|(all|everything|everyone|everybody) (but|except|bar|save|minus|less) [for]"
        "|all (the|my) (armies|troops) (less|minus)|retaining"
    ),
    "leave": (
        "leave|lv|keep|hold back|retain|let"
        "|(leave|leaving|keep|keeping) a (guard|garrison|force|reserve|rearguard) of"
    ),
    "without": "without|w o",
    "carrying": "carrying",
    "retreating": "retreating",
    "save": "save|saving|saved|bank|banking|carry over|carrying over",
    "preferably": "preferably",
    "max": (
        "max|maximum|at most|(no|not) (more|higher) than|limit|limited to|capped at|cap|cap it at"
        "|at the most|tops|[at] (the very most|a maximum of)|a maximum of|up to a (maximum|limit) of"
        "|ceiling|[with] a (limit|cap|ceiling) of|not exceeding"
        "|(dont|do not|wont|will not) (pay|spend|go) (over|above|more than)|limit of|to a limit of"
    ),
    "min": (
        "at least|(no|not) (less|lower) than|minimum price|a minimum of|[with] a (floor|reserve) [price] of"
        "|reserve price|[at] the (least|very least)|floor"
        "|(dont|do not|wont|will not) (take|accept|sell for|sell|go) (under|below|less than)"
    ),
    "worth": "costing",
    "reaching": "reaching",
}

AMOUNTS = {
    "all": (
        "all|everything|evry 1|evryone|everyone|everybody|the lot|the whole lot|rest|remainder|remaining"
        "|whatevers left"
        "|all of which|whats left|(everything|all|whatever|all that|what) (i have|ive|ive got|i got|i have"
        " got|i can|we have|we can|possible|available|is left|remains|i have left|ive got left)"
        "|as (many|much) [as possible|as i can|as allowed]|full|entire|whole"
        "|(everything|everyone|all|whatever) else|[the] others|every|every last|leftover|leftovers|balance"
        "|the other (stuff|ones)"
        "|[the] (most|largest|biggest|highest) [number|amount] (possible|allowed|i can|im allowed)"
        "|as many as (it lets me|im allowed|i am allowed|the rules allow)|in full|the whole of|the works"
        f"|every single (one|army|unit)|as (many|much) [armies|troops|men|units] as {_ALLOWED}"
        f"|[the] (most|largest|biggest|highest|maximum) [number|amount|force] {_ALLOWED}|[the] other half"
        "|all (that is|thats) left|every (man|unit|army|soldier)|all the rest|[the] full amount"
        "|what remains|whatever remains|(what|whatever|everything|all) (i|we) (bought|purchased|built)"
        "|whatever is|everything (that is|thats)"
    ),
    "half": "half",
    "exactly half": "exactly half",
    "one third": "one third|a third of",
    "one quarter": "(one|a) quarter",
    "min": (
        "min|minimum|[the] fewest|[the] least|as (few|little) as (possible|i can|allowed)|bare minimum"
        "|[the] (smallest|lowest)|(as small|as low) as (possible|allowed)|what i (must|have to)"
        f"|as (few|little|small|low) [armies|troops|men|units] as {_ALLOWED}"
        "|[the] (smallest|lowest|fewest|least|minimum) [possible] [number|amount|force] [of armies]"
        f"|[the] (smallest|lowest|fewest|least|minimum) [number|amount] [that] {_ALLOWED}"
        f"|(no|not) more than {_ALLOWED}|what (is|the rules) (required|require)"
        "|(the ones|those) (that|who) (rolled|fought|attacked)"
    ),
}
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
NUMBERS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "k": 1000,
    "billion": 1000,
    "bn": 1000,
    "grand": 1000,
}
PERIODS = frozenset({"round", "turn", "game", "my turn"})
ROUND = "<round>"
"""Stands in a pattern for what the game calls a round."""
FRACTIONS = {"exactly half": 2, "one third": 3, "one quarter": 4}
"""Amounts that must come out even."""

JOINERS = {
    "and": (
        "and|&|plus|as well as|n|together with|(supported|backed|joined|helped|backed up) by|while|whilst"
        "|with [air|naval|artillery|close] (support|help|cover|backing) (from|of|by)"
        "|with the (help|support|aid) of|(covered|aided|assisted|flanked) by|under [the] cover of"
        "|with cover from|in addition|on top of (that|this)|(what is|whats) more|besides (that|this)"
        "|at the same time|in parallel|apart from (that|this)|not to mention|and also"
    ),
    "then": (
        "then|and then|next|after that|afterwards|afterward|after which|and after (that|this)|followed by"
        "|finally|lastly|thereafter|subsequently|after this|(once|when) (that is|thats) done|that done"
        "|having done (so|that)|and after|at the end|secondly|thirdly|meanwhile"
        "|(to|for) (finish|end|conclude) $|last of all|after it|for finish|in the end"
        "|after (the same|all (that|this)|these|those)|thereupon|whereupon|hereafter|following (that|this)"
        "|last but not least|in conclusion|to (finish|conclude|finish off|wrap up) ,|with (that|this) done"
        "|(that|this) (being done|accomplished)|as (a|my) (last|final) (step|thing|act)|in the next step"
    ),
    "so": "so|but|therefore|thus|hence|instead|however|for now|anyway|but instead",
}

SYNONYMS = {
    "advance": "fwd|adv",
    "advance all": "(max|maximum|full) (advance|adv|advances)|advance (max|maximum)",
    "and": "[and] (making|make) (sure|certain) [that] #|ensuring [that] #",
    "1": (
        "another|(a|one) single|a lone|single|an extra|an additional|the (odd|spare|extra|final) (one"
        "|army|man)"
    ),
    "2": "a (couple|pair|brace) [of]|couple [of]|the (remaining|other|last) (pair|couple)",
    "2 times": "twice",
    "3": "a trio of",
    "3 times": "thrice|threefold",
    "again once": (
        "roll again|once (more|again)|(another|one more|1 more) (time|round|rnd|roll|go|try|throw)"
        "|(give it|have) (another|one more|1 more) (go|try|shot|roll|crack)"
    ),
    "all in": "allin",
    "occupy all": "(max|maximum) (forward|fwd|in) $",
    "unconfirmed resign": "i (give up|quit) $",
    "all to": "the (other|last) [one] (in|on|to)",
    "all": "(all (my|the|our) (money|cash|ipcs|ipc)|it all|all of it) on",
    "attack once": "(single|one|1) (assault|attack)",
    "attack again": (
        "keep (going|rolling|attacking|fighting|at it|pushing|on|trying|hitting)|carry on|press on|continue"
        "|go again|try again|repeat|go on $|press [the attack]|fight on $|same again|continuing|reroll"
        "|stay in $|(press|fight|carry|go|roll|push|keep going|continue|carry right) [on] (to|until|till)"
        " the (end|death|finish|bitter end)|finish (it|him|her|them|em|the job) [off] $|go all the way $"
        "|(blitz|auto|roll) (the rest|it out) $|(dont|do not) stop now"
    ),
    "attack": "(roll|throw) [the] (dice|dices)",
    "end": (
        "done|eot|(im|i am|all|were|i have|ive|thats me) [all] (done|finished|through)|endturn"
        f"|end of orders|{_TURN} (over|done|ends|ended|end|complete|finished) $"
        f"|{_ORDERS} [is|are] [now] (over|done|finished|complete|ended|final)"
        "|[so] (thats|that is) (my turn|my go|my lot|the end of my turn)"
        "|i (have|got) no (other|more|further) orders|[so] (thats|that is|that will be|thatll be|it is|this"
        " is) (all|it|everything|me) ($|(for|from|4) (me|this turn|my turn|now|today|this round)|i want to"
        " (buy|do))|[so] (that|this|which) (ends|concludes|completes|finishes) [my|the|our] (turn|go|orders"
        "|move|moves)|(thats|that is|those are|these are) all (my|our) orders|nothing (else|more|further)"
        "|next player|no (further|more|other) (orders|actions)|i am ready|im ready|(pass|passing) the dice"
        "|consider (these|my) orders final|i (think|guess|believe|reckon) (im|i am|were) (done|finished)"
        "|i (think|guess|believe|reckon) (thats|that is|that will be|thatll be) (all|it|everything|me"
        "|my turn)"
        "|that (should|ought to) be (all|everything) $|[the] next player (may|can) (go|proceed|play|move)"
        "|(yield|cede|relinquish|hand over|hand on|pass on) (the|my) turn"
        "|next (player|person) (can go|please|is up)|nothing (more|else|further) (to do|from me)"
        "|(thatll|that will) (do|suffice) [it|me|for me] $|leave it (there|at that|here) $"
        "|(there|here) i rest|i rest $|call it (a day|a turn|a night)"
        "|(take|draw|collect|get) [a|my] card and (stop|pass|finish|go) $"
        "|(thats|that is) (my lot|about it|the lot|all folks|a wrap) $|(im|i am) (all set|out of moves) $"
        "|nothing (else|more|further) (to add|to report|to declare)|no more from me"
        "|(that|this|which) (ends|concludes|completes|finishes|wraps up) (things|it|business|matters|my"
        " business) $"
        "|[so] (that|this|which) (ends|concludes|completes|finishes|wraps up) [my|the|our] (turn|<round>)"
        "|[my] orders (end|complete)|next players (turn|go)|(thats|that is) all she wrote|wrap it up $"
        "|(dont|do not) (want|wish|need) to do anything (else|more|further)|(im|i am) good , next [player]"
        "|(thats|that is) enough for (this|one) (turn|<round>)|no (further|more|other) business"
        "|(hand|yield) (over the dice|the dice)|call it (there|here|quits for this turn) $"
        "|(turns|turn is|go is) (over|done|finished)|rest (here|there) $|here ends my turn"
        "|(end|finish) (it|things) (there|here)|finito|finis"
    ),
    "onward to": (
        "on to|onwards [to|into]|on into|onward into|(continue|continuing|carry on|press on|push on|keep"
        " going|go on|move on|roll on|march on|carrying on|pushing on|pressing on) [on] (to|into|through)"
        "|[and] thence [to|into|on to]"
    ),
    "successful": (
        "(if|when|once|assuming|provided|should|providing) [that] (successful|success|won|taken|all goes"
        " well|(i|we) (win|succeed|won|take it|get it|capture it|conquer it|am successful|am winning"
        "|get through|break"
        " through|win it|win that|have it|take that|prevail|have won|have taken it|win there|do|make it)"
        "|(it|that|this|the attack) (works|succeeds|falls|goes well|is successful|is taken|is mine|succeed"
        "|fall|wins|work|is ok|worked|go well|is a success)|im successful|ive won|conquered|captured"
        "|victorious|win|its mine|its taken|ok)"
        "|(on|upon|with|w|in case of|in the event of|in the case of) [a] (success|win|victory|conquest)"
        "|(if|when|once|should) (it|that|this) (has fallen|goes through|comes off|pans out|works out|is won"
        "|is conquered|is captured|is ours|go through|be taken|be mine|goes ok|goes to plan)"
        "|(if|provided|assuming) (the dice are (kind|good|with me)|im lucky|i am lucky|luck is with me)"
        "|after (winning|i win|the (conquest|win|victory|battle))"
        "|after (i take it|taking it|i get it|it falls|winning it|i have it|i conquer it|i capture it)"
    ),
    "until": (
        "till|til|untill|down to|but stop|(dont|do not|never|not) (go|drop|fall|get) (below|under)"
        "|stop loss|without (going|dropping|falling) (below|under)|(while|as long as) i have more than"
        "|(so long as|as long as|while|provided) i (have|keep|still have) (more than|over)"
        "|(never|dont|do not) let (it|me|them) (drop|fall|go|get) (below|under)|cutoff [at]|cut off at"
        "|[and] [shall|will] (persist|persisting|persevere|persevering) (until|till)"
        "|[my|the] (cutoff|stop loss) is|hold at|unless (i|it) (drop|drops|fall|falls|get down|gets down)"
        " to|until but"
    ),
    "until lose": (
        "(dont|do not) [want to|wanna|wish to] lose more than|(without|not) losing more than"
        "|losing (at most|no more than|up to|max)|max (loss|losses)"
        "|(lose|risk|risking) (at most|no more than|up to|max)"
        "|(can afford|can stand|[am|im] (willing|ready|happy|prepared)) to (lose|sacrifice)"
        " [up to|no more than|not more than|at most|only|a maximum of]"
        "|(accept|accepting) [up to] (the loss of|losses of)|sacrificing (at most|no more than|up to)"
    ),
    "no reaction": "(offer|offering|make|mount|put up) no (resistance|defence|defense|fight)|nothing to play"
    "|(dont|do not|not) (want to|wish to|going to) (use|play) anything|not (playing|using) anything",
    "no attack": f"[im|i am] (done|finished) attacking|{all_there_are('attacks|invasions')}",
    "no card": (
        "[defend] without [any|a] (card|cards)"
        "|(keep|keeping|hold|holding|save|saving) [on to|onto] (my|the) (card|cards)"
    ),
    "": (
        f"(to|until|till|til) [the] {_THE_END} $|all the way|all out|no matter what"
        "|whatever it (takes|costs)|at (all costs|any cost)"
        "|(until|till|til) (it falls|i win|i take it|its mine|it is mine|its taken|it is taken|its done|its"
        " over|it is over|done|dead|i get it|i conquer it|one of us is (dead|gone)|one side is (dead|gone)"
        "|taken|i have it)|no (limit|stopping|mercy|auto)|do or die|full (force|strength|send|power)"
        "|if you (please|would|will|could|dont mind|would be so kind)|if i may|if possible"
        f"|if (thats|that is) (ok|okay)|i (think|guess|suppose|reckon|believe) {_I_WILL}"
        "|i (guess|suppose|reckon)|if (i|we) can $|i think it (best|wise|wisest) to"
        "|(would|id|wed|should) [also|then|now|next] (like|prefer) [you] [to]|(would|id) rather"
        "|i prefer [to]|(ill|i will|i shall|let me) have|(want|wants|wish|need|have|has|ask|like) [you] to"
        "|(going|decided|elect|choose|prepared|opt) to|[who] (is|are) [all] to|(im|am|are|is) going to"
        "|let (me|us)|go ahead [and]|time to|[for] this (turn|round|time|<round>|phase|go|turns|yr|rd|rnd)"
        "|(on|for) (this|that) one $|(with|in) (that|this) ,|for my part|from my side|on my (side|end|part)"
        "|(i should|i would|id) be (grateful|obliged|glad) if you (would|could)"
        "|(with|in) the (amount|sum) of|to the (amount|tune) of|amounts to #"
        "|(am|im|are) doing the"
        "|(begin|start|finish|end|open) by|right (now|away)|of course"
        "|as (usual|planned|promised|before|follows|always|well|agreed)|in total"
        "|the survivors|to (start|begin) [with] $|first of all"
        "|for (me|my turn|this turn|starters|good measure|safety|the win)|at once|straight away|in turn"
        "|my (turn|orders) (is|are)|here goes|here we go|on my behalf|p s|a total of|before anything else"
        "|when i move in|in that order|as (possible|i can|i can afford)|orders|(my|the) plan $"
        "|one (by one|after the other|after another)|i have decided to|oh no|uh oh|here goes nothing"
        "|(on|for) this occasion|i think $|[i|we] (regret|am sorry|am pleased|am happy|am delighted|beg"
        "|wish|am obliged|have the honour|have the honor) to (say|announce|inform you|report|tell you"
        "|declare|advise) [that]"
        "|(it is|its) (my|our) (intention|wish|decision|desire|pleasure|duty|turn) (to|that)"
        "|(my|our) (intention|decision|order|wish) is (to|that)|the time has come to"
        "|(its|it is) [high] time (to|i|we)|be so (good|kind) as to"
        "|(be (good|kind) enough|have the (goodness|kindness)) to"
        "|(i am|im) (obliged|forced|compelled|minded|resolved|content|happy|pleased|willing) to"
        "|(i have|ive) (resolved|chosen|elected|decided) (to|that)"
        "|i have no (choice|option|alternative) but to"
        "|(i ask|i request|i direct|i order|i command|i instruct|i would ask|id ask) that|see to it that"
        "|(in|at) the (lead|front|head) $|at (their|its) head|to (its|the) (conclusion|end|finish)"
        "|to see (how it goes|what happens)|and see (how it goes|what happens)"
        "|for the (moment|time being|present)|if you (can|like|wish)|for (free|real|sure)|all told"
        "|the following|as (normal|regular|ordinary|plain)"
        "|if (thats|that is|its|it is) (allowed|alright|all right|fine)|after all|by (itself|themselves)"
        "|on (its|their) own|for (the|this) (turn|<round>|stage|phase)|this stage"
        "|[and|but] (dont|do not|never) stop $"
        "|without (stopping|pause|pausing|a break|limit|limits|letting up)"
        f"|(until|till|til) {_I_WIN} or (run out|i run out|lose|i lose|die|i die|die trying|cant|i cant|bust"
        "|i have nothing left) [of (armies|men|troops|guys)]"
        "|[that|which] (i|we) (have|own|hold|have got|possess|have left|can spare) $|[that] ive got $"
        "|win or lose|come what may|(whatever|regardless of) (the cost|the losses|happens|losses)"
        "|if (need be|necessary|needed)|as (needed|required|necessary|requested)|to (begin|start) with"
        "|as a (start|single)|while (im|i am) at it|for the (road|record)"
        "|and (fight|roll|go|keep going|keep rolling|keep fighting|keep attacking|carry on|press on) (to"
        "|until|till) the (end|finish|death|bitter end|last man)|no holding back"
        "|(end|finish|conclude|close) (my|the) turn by|in good order|in hand|[at] a price [of]"
        "|(after|on|upon) (some|much|due|careful|further|long|a little) (thought|reflection|consideration"
        "|deliberation)|first things first|why not $|go on then ,"
        "|with (some|great|much|deep) (reluctance|regret|trepidation|hesitation)|to keep (it|things) simple"
        "|in that case|same as (before|last time|usual) ,|in (a row|succession|sequence)|pray"
        "|(close|open|conclude) by|as a (guard|reserve)|(its|their|my) full (weight|might)"
        "|(id|i had|had) (better|best)|[i] (almost|nearly) forgot|(my|the) (complete|whole|full|entire)"
        " turn $"
        "|(propose|dare|venture|resolve|hasten|care|attempt|undertake|[im|i am] (ready|all set)) to"
        "|arrange for"
        "|with your (permission|leave)|be it known that|let it be known that"
        "|(please|kindly) (note|be advised|be informed) that|i feel [that] i (must|have to)"
        "|the services of|in support $|at a time $|for a change"
    ),
    "whack all on": "all in on",
    "6": "half [a] dozen|a half dozen",
}

MOODS = {
    "not": (
        "not|dont|wont|never|cant|cannot|shant|didnt|doesnt|shouldnt|wouldnt|couldnt|mustnt|neither|nor"
        "|isnt|wasnt|arent|havent|hasnt|aint|refuse to|avoid|hold off [on]|refrain from|no way"
        "|(anything|anywhere) (but|except)|❌|🚫"
    ),
    "no": "no|nope|nah|none|nothing|nil|nada|n a $|no more|no further|without any|no one",
    "yes": "yes|yeah|yep|yup|aye|sure|do it",
    "if": (
        "if|when|whenever|assuming|provided|providing|suppose|supposing|whether|depending|depends"
        "|as long as|so long as|as soon as|otherwise|else|in the event|on condition|pending"
        "|(anyone|anybody|everyone|those) who|any (attack|attacks|move|invasion|aggression|attempt)"
        "|upon (hearing|receipt)|subject to|in the case"
    ),
    "maybe": (
        "(option|alternative|plan) (a|b|c) $|for (reference|example|instance)|e g|fyi|maybe|perhaps|might"
        "|(hard|good|difficult|(i am|im) afraid) to|could|would|probably|possibly|prob"
        "|prolly|hope|hoping|wish|wishing|think|thinking|wonder|wondering|consider|considering|considered"
        "|tempted|tempting|plan|planning|planned|intend|unsure|not sure|idk|dunno|undecided|debating|almost"
        "|nearly|love to|dream|imagine|pondering|mulling|leaning|either|if only|suggest|recommend"
        "|hypothetically|likely|ought|says|say|forgot|remind|remember|fear|worried|bet (you|he|she|they)"
    ),
    "should": "should|may",
    "later": (
        "later|tomorrow|yesterday|soon|eventually|someday|some day|one day|sometime|earlier|previously|ago"
        "|yet|already|tonight"
        "|(next|last|previous|future|following|another) (turn|time|<round>|week|game|night|month|year)"
        "|(next|last|previous) (round|go)|in (a bit|a while|a minute|the future|future)"
        "|in the (spring|summer|autumn|winter)|after (lunch|dinner|work)|always|thought"
        "|(should|could|would) have|shouldve|couldve|wouldve"
        "|meant to|wanted to|was (going to|gonna)|said|told"
        "|(asked|asks|asking|wants|telling|tells|expects) (me|us)"
        "|no (point|need|use|sense|chance|idea|reason)|usually|used to|(can|must|will|have to|has to) wait"
        "|at some point|one of these days|[on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday)"
        "|threatened|promised|promise|pretend|almost did"
    ),
    "you": (
        "if (anyone|anybody)|you|u|your|ur|yours|youre|youll|youve|youd|he|she|their|hes|shes|his|someone"
        "|somebody|whoever|nobody|yall"
    ),
    "may i": "(can|could|may|might) (i|we) [please] [have]",
    "request": "(could|can|would|will) you [be so (kind|good) as to]",
    "instead": "instead of|in place of|rather than|in lieu of",
    "why": (
        "how|what|why|which|who (is|has|wants|was|will|did)|where|whats|hows|whos|wheres|whose"
        "|any (point|use|sense|good|reason)|[any] (thoughts|advice|opinions) on"
    ),
    "or": "or",
    "evenly": "evenly|equally|in equal (parts|shares|numbers|measure)|(half and half|fifty fifty)",
    "after": "after|having",
    "before": "before",
    "vague": (
        "[move in] a (little|bit|tad) [of]|(everything|all|anything) around"
        "|some|a few|few|several|most|mostly|mainly|about|roughly|approximately|a bunch|a lot|lots|many"
        "|one of (my|the|these) cards $"
        "|enough|somewhere|anywhere|something|whatever|wherever|a handful|between|among|near|nearest"
        "|next to|beside|beyond|weakest|strongest|best|randomly|random|partly|ish|outside|everywhere"
        "|token (force|garrison)|skeleton|(same|equal) (number|amount)|surplus|excess"
        "|(small|modest|large|decent) (force|group|number|detachment|amount)|the bulk|portion|part of"
    ),
    "because": (
        "because|cause|cuz|coz|bc|since|so that"
        "|so (we|he|she|they|it|you|nobody|i) (can|cant|doesnt|cannot|could)|in order to|so as to"
        "|as (i|he|she|they|you|we|its|that|there|it is)|hoping|seeing as|given that|[just] in case"
        "|before (he|she|they|you|it|anyone|someone)|which (is|should|will|leaves|makes|brings|gives|ought)"
        "|to (protect|guard|hold|secure|keep|cover|be safe|prepare|teach|see|help|shore|deter|complete|show"
        "|punish|avoid|prevent|earn|get (a|my|the) (card|bonus|continent)|round off|finish off the|make (it"
        "|sure))|(making|bringing) (it|that|the total)|for a total|(that|this) (gives|leaves|makes) [me|us]"
        "|in (preparation|readiness) for|facing|against (the|any|a) (threat|danger)|with (an eye|a view)"
        " (on|to)"
        "|when it comes to|hopefully|fingers crossed|ready for|time for|where (it|they|he)"
        "|for (a|my|the) card"
        "|while (i|he|she|you|they)|to (see if|make room|keep up|threaten|open|break (his|her|their)|stop"
        " (him|her)|be ready|strengthen (it|the|my)|defend (it|the|my|against))"
        "|as a (precaution|blocker|picket|buffer|warning)|for (defence|defense|safety|protection|insurance)"
        "|to (aid|assist|support|bolster|relieve) (our|my|the) (allies|ally|friends|soviet allies|russians"
        "|defence|defense)"
    ),
    "retract": (
        "no wait|wait no"
        "|(scratch|cancel|ignore|disregard|forget|strike|belay|undo) (that|this|it|the above) $|never mind"
        "|hold (that|this) order"
        "|take (that|this) back $|only (after|when)"
        "|nevermind|nvm|just kidding|jk|kidding|joking|on second (thought|thoughts)|only (if|in case)"
        "|but only if|unless|actually [,] (no|dont)|and (lost|failed|it failed) $|or not|not really|i mean"
        "|i meant|correction|make that|or rather|(cancel|undo|scrap|delete|remove|drop|forget) (the|my"
        "|that) (last|latest|previous) [one|order|line|move|bit] $"
    ),
    "disown": (
        "(not|arent|isnt) (my|an|the|real|actual|my real|my actual) (order|orders|turn)|(not|arent) orders"
        "|nothing to (run|process)"
        "|(just|only) (a draft|a suggestion|a proposal|an example|an idea|thinking out loud|thinking aloud)"
        "|(dont|do not) (play|run|process) (this|these)"
    ),
    "wait": "not yet|let me think|hold on|hang on|wait|oops",
    "be": (
        "here (is|are)|heres|is|are|was|were|be|been|being|has|have|had|its|thats|theres|looks|seems|seem"
        "|feels|got|ive|theyre|leaves|keeps|means|costs|needs|need|sounds|theyve|weve"
        "|(went|going|gone) (well|badly|wrong|poorly|great|terribly|nowhere|horribly|bad)"
        "|worth (it|a try|a shot|a go|the risk|the money|the cost)"
        "|failed|cost me|worked|hurt|stung|due|owed|comes to"
        "|came to|totals|first time|changed my mind|(it|that|this) [only] (takes|requires)"
        "|(i|we) (own|owe) #"
    ),
    "greeting": (
        "(i am|im) afraid"
        f"|(hi|hello|hey|hiya|dear|greetings|howdy|yo|ciao|hola|[good] (morning|afternoon|evening)) {_ALL}"
        "|(good (day|luck|game|night)|thanks|thank you|thx|ty|tnx|cheers|bye|goodbye|gl|hf|glhf|gg|ta"
        f"|sorry) {_ALL}|(many|with) thanks"
        "|[best|kind|kindest|warm|warmest|with|with best|with kind] (regards|wishes)|all the best"
        "|[yours] (sincerely|faithfully|truly)|yours $|best $|take care|have fun|cya|ttyl|brb|love to all"
        "|best of luck|see (you|ya) [soon|later|next turn|next time|tomorrow]|(talk|speak) (soon|later)"
        "|until next time|wish me luck|(well|nicely) (done|played|fought)|good job|nice (one|move)"
        "|sent from my|apologies|happy (holidays|new year)|merry christmas"
        "|[i] hope (this|that|thats|its|it) [is] (right|ok|okay|correct|allowed|works|makes sense|clear"
        "|fine|alright)|[i] hope (you|youre|everyone|everybody|all) [are|is] [all] (well|good|ok|fine)"
        "|thank you for (asking|waiting|your patience)"
        "|[i think|i hope|pretty sure] (thats|that is) (legal|allowed|correct)"
        "|(that|this) (should|ought to) (do|work|be enough) [it|the trick|the job] $"
        "|with (compliments|respect|love)|warmly|as ever|in haste|your (obedient|humble) servant"
    ),
    "threat": (
        "be warned|you have been warned|youve been warned|fair warning|i dare you|i warn you|im warning you"
        "|mark my words|or else|just saying|one (more|false|wrong) (step|move)|watch (out|yourself)"
    ),
}

WORDS = {
    "the": "the|my|our|these|this|that|my own",
    "a": "a|an",
    "it": "it|him|her|that one|this one",
    "them": "them|em|they|those ones|those",
    "there": "there|here|that (territory|place|country|spot)|[the] same (place|territory)",
    "each": "each|apiece|ea|per territory|each of|(each|every) (time|step|hop)|both times",
    "both": "both",
    "included": "included|among them|amongst them",
    "again": "again",
    "onward": "onward",
    "successful": "successful",
    "unsure": "unconfirmed",
    "until": "until",
    "stop": (
        "stop|stopping|halt|halting|quit|cease|(break|breaking) off|(call|calling) it (off|quits)|abort"
        "|bail|give up|back off|(pull|pulling) out|pull the plug|chicken out|knock it off|call a halt"
        "|(call|calling) off|desist"
        "|back out|desisting|ceasing|quitting|giving up|bailing|aborting|backing off"
    ),
    "lose": "lose|lost|losing|loses|loss|losses|casualties|loose|loosing",
    "left": (
        "left|remain|remains|behind|at home|home|(stay|stays|staying) [put|home|behind|back]|in reserve"
        "|to spare|left over|(remain|remains|remaining|left) to (me|us)"
    ),
    "handover": (
        "over to you|back to you|(your|ur) (turn|move|go)|youre up|you are up|all yours|(im|i am) out $"
        "|over and out"
    ),
}

NOTES = "note|notes|nb|btw|reminder|summary|comment|comments|aside"
"""Headings for what may be said to the referee."""
CHAT = (
    "press|press release|diplomacy|ooc|chat|table talk|banter|communique|commentary|question|odds|calc"
    "|warning|subject|re|recap|fyi"
)
"""Headings for what is said to the other players."""
SUMS = "total|totals|bonus|bonuses|remaining|balance"
"""Headings for a report that may also be part of the order beside it."""
REPORTS = (
    "income|losses|casualties|result|results|score|cash|money|treasury|status|troops due"
    "|collect|collect income|territories|date|from|game|player|ool|saved|bank balance"
    f"|hand|standings|rolls|outcome|order of loss|{SUMS}|{NOTES}|{CHAT}"
)
"""Headings under which nothing is an order."""

FILLERS = """
    i ill id im we well wed me us will shall am do does did lets gonna wanna want wants like please pls plz
    plse also kindly just now first firstly ok okay k alright right oh ah um er hmm lol haha actually simply
    too very really any of more extra additional new fresh own other only exactly total altogether together
    directly straight immediately quickly away up down out back across forward ahead along around still even
    can must try today last hard available spare brave mighty big little small good old poor trusty loyal
    valiant gallant existing current anyone territory country region province area zone space referee ref
    brink bot gm sir madam orders turn phase step anybody ps enemy neighbouring neighboring adjacent nearby
    free bonus definitely certainly happily gladly hereby course usual final initial starting lone sole worth
    same mine myself ours bro mate dude friend friends folks asap anything action decision choice answer reply
    option number amount whole sealed secret who territories countries further yay yikes ugh wow woohoo phew
    argh oof welp omg btw obviously naturally regrettably sadly alas normal regular ordinary plain allowed
    permitted possible newly accordingly forthwith promptly entirely fully duly formally officially
    respectfully humbly following said aforementioned precisely itself geologists scientists engineers
    prospectors surveyors drillers physicists planners brokers merchants traders quartermaster tbh imo ig
    pretty quite basically literally somewhat anyhow anyways umm ummm erm uh hm hmmm ooh ha hah hehe eh meh
    lemme imma ima tryna gotta finna rn atm ditto herewith therewith furthermore moreover besides likewise
    nevertheless nonetheless though obligatory mandatory compulsory inland overseas ashore require requires
"""
"""Words that change no order."""
