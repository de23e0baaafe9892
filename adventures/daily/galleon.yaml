# The voice is a salty old yarn-spinner’s, who has seen a bigger one of everything.

start: waist
ways:
  - You can roll along $ways, shipmate.
  - Lay a course $ways.
  - There’s plain sailing $ways.
replies:
  shout, sing: Not bad, for your size. I once sang a fog clean off the water.
  talk: Who’s telling this yarn, shipmate? Pick somebody in it to talk to.
  listen: Timbers creaking, gulls complaining, and me. You’re in luck.
  jump, dance: You cut a bit of a hornpipe. I invented that, you know, treading on a crab.
  swim: Swim? Sixty years at sea, shipmate, and I’ve never once been in it.
  smell: Tar, salt and forty pirates. Breathe shallow.
  arr, arrr, yarr, ahoy, avast: Not bad, shipmate. From lower down, next time, as if you’d swallowed the anchor.
  drink: Not a drop, young ’un. You’re on cocoa till you’re thirty.
  salute: None of that! Folk will think you’re Navy.
  swab, scrub: That’ll keep. I’ve known dirt hold a ship together.

goals:
  beard:
    title: The Captain’s Whiskers
    summary: The terror of the seas has lost her beard, and company is coming.
    intro: |
      Now, you were cabin child on the Unrepentant, so you know what the Navy never did, that Captain Grimwhisker’s dreadful beard came off at night. Well, a squall has blown it clean out of her cabin, eyebrows and all, and three rival captains are coming to be terrified at six.
      Find the beard and the eyebrows, shipmate, and bring them to her in the Great Cabin.
    in: cabin
    before: The captain sits at the table with her face bare, looking like somebody’s nice aunt.
    things:
      captain:
        name: Captain Grimwhisker
        article: none
        aliases: captain, grimwhisker, face, aunt
        is: person
        kind: scenery
        in: here
        description: Forty ships she’s sunk, and without her beard and eyebrows you’d ask her for a toffee.
        replies:
          talk: “Beard and eyebrows, child,” says she. She tries a scowl, and it comes out as dimples.
      beard:
        name: false beard
        aliases: beard, whiskers
        in: anywhere
        verbs: give, return
        description: Red as a sunset, and rolls up like a sock. I’ve seen a whole fort surrender to it, and nobody in it at the time.
        uses:
          - on: captain
            with: eyebrows
            ends: won
            text: On goes the beard, on go the eyebrows, and the ship’s cat leaves by the window.
            hint: The captain wants her beard and her eyebrows together, in the Great Cabin.
          - on: captain
            text: With no eyebrows over it she only looks surprised. She hands it back till you bring both.
          - on: jasper
            unless: twice-patched
            text: He’d love it, but it’s the captain’s, and he could see you over the top.
          - on: bottle
            unless: bottle-taken
            text: They take it for a sunset, and admire it. It’s a flag they go by.
        replies:
          wear: It hangs on your ears like washing, and fools nobody. Off with it.
      eyebrows:
        name: pair of eyebrows
        aliases: eyebrows, eyebrow, brows
        in: anywhere
        verbs: give, return
        description: The captain’s own, and still frowning. I saw the left one put down a mutiny.
        uses:
          - on: captain
            with: beard
            ends: won
            text: On goes the beard, on go the eyebrows, and the ship’s cat leaves by the window.
            hint: The captain wants her beard and her eyebrows together, in the Great Cabin.
          - on: captain
            text: By themselves they make her look like an owl. She hands them back till you bring the beard too.
          - on: jasper
            unless: twice-patched
            text: They’re the captain’s, and they go over an eye, not on it. He’d see you the fiercer.
        replies:
          wear: You haven’t the forehead for them, young ’un. Few have.
    ending: At six she says “Good evening,” and two of the captains hand over their ships. The third has fainted. You get double pudding for life, and if that’s not true, may my other leg drop off.

  treasure:
    title: X Marks Nothing
    summary: Somebody has shaken the treasure map, and the important parts have fallen off.
    intro: |
      Gather round, for this is the day that you, the cabin child, shook the crumbs off the treasure map. And a fine hard shake it was! Off flew the X, off flew the dotted line, and the breeze took them the length of the ship.
      Find the X and the dotted line, shipmate, and put them back on the map in the Chart Room before the captain looks.
    in: chart-room
    before: The treasure map lies pinned out flat, with nothing on it but island.
    things:
      treasure-map:
        aliases: map, island, chart
        kind: scenery
        in: here
        description: A lovely island, and no reason to go there. It wants its own X and its own dotted line, for drawn ones would lead to drawn gold.
        replies:
          draw, write: Drawn ones lead to drawn gold, shipmate. Find its own X and its own dotted line.
      cross:
        name: red X
        aliases: cross, x
        in: anywhere
        verbs: return, replace, put, place, drop
        description: It’s marked the one spot for ninety years. I dug under it once where it fell, and we had to pump for a week.
        uses:
          - on: treasure-map
            with: dotted-line
            verbs: [fix, mark]
            ends: won
            text: You pay out the dotted line from the beach, dot by dot, and make the X fast where it ends.
            hint: The map in the Chart Room needs its X and its dotted line together.
          - on: treasure-map
            text: Aye, but where? Only the dotted line knows that. Bring it along too.
          - on: boom
            text: BOOMX? BOXOM? It’s a letter, right enough, but there’s no sweeping with those.
      dotted-line:
        aliases: line, dots
        in: anywhere
        verbs: return, replace, put, place, drop, pay out
        description: Two hundred paces of it, coiled up small. It’s half gaps, so don’t go tying anything with it.
        uses:
          - on: treasure-map
            with: cross
            verbs: [fix, mark]
            ends: won
            text: You pay out the dotted line from the beach, dot by dot, and make the X fast where it ends.
            hint: The map in the Chart Room needs its X and its dotted line together.
          - on: treasure-map
            text: With no X at the end, that’s only a nice walk. Bring the both of them.
          - on: hannibal
            text: Those dots don’t come singly, and a row of them only means “sign here”.
    ending: You put it back an inch out, as it happens, and they dug up somebody else’s treasure, twice the size. I had a ruby off that voyage as big as a ham. I’d show you, but it’s in my other trousers.

  wind:
    title: A Jar of Wind
    summary: The Navy is coming, and there isn’t a breath of air but what’s in the jar.
    intro: |
      So there we lay in a flat calm, with the Navy rowing round the point. Now, the captain kept a gale in a jar for just such a day, but last night was the bosun’s birthday, and nothing aboard is where it was put.
      You’re the cabin child, so it’s you for it. Find the jar of wind and the corkscrew, and let fly at the sail on the Mainmast.
    in: mainmast
    before: The mainsail hangs down as limp as a wet Sunday.
    things:
      mainsail:
        aliases: sail, canvas
        kind: scenery
        in: here
        description: An acre of canvas, and nothing in it. One good gale would have us over the horizon, anchor and all.
        replies:
          blow: Right notion, but you’ve not the chest for it. It takes the jar of wind.
          climb: There’s no wind up there either, shipmate. I’ve looked.
      wind-jar:
        name: jar of wind
        aliases: jar, wind, gale, cork
        in: anywhere
        verbs: open, uncork, release, draw, pull
        description: Small, stout and corked tight. I caught that gale myself, off the Horn, with my hat.
        uses:
          - on: mainsail
            with: corkscrew
            verbs: [fill, blow]
            ends: won
            text: You point the jar at the sail and draw the cork. Pop, says the jar, and then it says a good deal more.
            hint: The jar of wind must be opened with the corkscrew, at the Mainmast.
          - on: mainsail
            text: That cork was driven home by a frightened man. You’ll need the corkscrew.
          - on: swordfish
            text: A cork’s the right notion, but that one’s holding back a gale. Find him something stodgier.
          - text: Belay that! There’s but the one gale in it, and it’s for the sail on the Mainmast.
      corkscrew:
        in: anywhere
        verbs: turn, twist, screw, draw
        description: It was a plain spike till I took it through a whirlpool. It’s fit for the captain’s jar of wind, and for nothing else.
        uses:
          - on: mainsail
            with: wind-jar
            ends: won
            text: You point the jar at the sail and draw the cork. Pop, says the jar, and then it says a good deal more.
            hint: The jar of wind must be opened with the corkscrew, at the Mainmast.
          - on: wind-jar
            with: mainsail
            verbs: [open, uncork]
            ends: won
            text: You point the jar at the sail and draw the cork. Pop, says the jar, and then it says a good deal more.
            hint: The jar of wind must be opened with the corkscrew, at the Mainmast.
          - on: mainsail
            text: Right place, shipmate, and right tool. Now bring the jar of wind.
          - on: wind-jar
            text: Not here! Draw that cork at the Mainmast, where there’s a sail to catch it.
    ending: We went off so fast that the ship’s shadow didn’t catch up till Thursday. Nobody had thought to raise the anchor, either, and that’s why the island is where it is today.

rooms:
  waist:
    name: Main Deck
    description: Here’s the main deck of the Unrepentant, the finest ship that ever was stolen, lying at anchor on a sea like a plate.
    scenery:
      deck, ship, unrepentant: You scrubbed her yourself. I scrubbed one so hard, at your age, that we fell through.
      sea, plate: Twenty feet down the side and out of your reach, which is where I like it.
      anchor: It’s on the bottom, shipmate. That’s the whole art of it.
    replies:
      weigh, raise, pull: The anchor stays down till the captain says, and it’s nine tons if you’re asking.
      climb: The only thing aboard worth climbing is the mainmast, and I don’t advise that.
  cabin:
    name: Great Cabin
    description: All gilt and velvet, this, with a window as wide as a street and not a stick of it paid for.
    scenery:
      table, gilt, velvet: We had the lot off an admiral, in the middle of his soup.
      window: It shows where we’ve been, so the captain can see who’s cross.
  chart-room:
    name: Chart Room
    description: Every ocean in the world is rolled up in these pigeonholes, and two more that I found myself.
    scenery:
      pigeonholes, oceans, ocean: One’s named after me. It’s deep, and it goes on a bit.
  mainmast:
    name: Mainmast
    description: Up goes the mainmast, so tall that we have to lean the ship to let the moon by.
    scenery:
      mast, mainmast, rigging: You’ll not be climbing that, young ’un. We sent a boy up it once with a message, and he came down with grandchildren.
      moon: That dent in it was us.
    replies:
      climb: Stay on deck, shipmate. You’d be my age before you got to the top.
  quarterdeck:
    name: Quarterdeck
    description: Here stands the ship’s wheel, that I held three days in a hurricane with my teeth.
    scenery:
      wheel, spokes, teeth: Look close, and you’ll find one of my teeth still in the spokes.
    replies:
      steer, turn, spin: Steer all you like, shipmate. We’re at anchor, so it’s the best time to learn.
  gunroom:
    name: Gun Room
    description: The beams in here are black with the smoke of a hundred battles, ninety of which I won.
    scenery:
      beams, smoke: Ninety wins in a hundred, shipmate. The other ten, I was on holiday.
  rum-store:
    name: Rum Store
    description: Kegs to the left of you and kegs to the right, and the very spiders walking crooked.
    scenery:
      kegs, keg, rum: Sealed tight, and not for you, young ’un. You’re on cocoa till you’re thirty.
      spiders, spider: They’ve not spun a round web in years.
  mates-cabin:
    name: Mate’s Cabin
    description: So snug is this cabin that the mate steps outside to change her mind.
    scenery:
      cabin, bunk: I had a smaller berth myself, and let half of it.
      mate: She’s ashore today, having a stretch.
  mess:
    name: Mess
    description: They call this the mess, and I never knew a name better earned.
    scenery:
      mess, stain, gravy: That gravy on the ceiling is from the great storm, when it was the floor.
  bows:
    name: Bows
    description: This is the sharp end, shipmate, which gets everywhere first.
    scenery:
      sharp end, end, bows: So sharp, we once cut a wave in two and the halves never met again.
  galley:
    name: Galley
    description: The stove’s gone cold, and the stew’s been in the pot since before you were born.
    scenery:
      stove: Not a spark. The cook says that it’s safer, and he’s tasted both ways.
      stew, pot: Set like mortar, and there’s no getting any out. We tried to throw it overboard once, and the sea threw it back.
    replies:
      eat, cook: Not that stew, shipmate. It’s ballast now.
  forecastle:
    name: Forecastle
    aliases: focsle
    description: Forty hammocks swing in a row, and the snoring has soaked so deep in the wood that it goes on all day.
    scenery:
      hammocks, hammock: I slept through a shipwreck in one of those, and woke up on a better ship.
      snoring, wood: The deep one’s mine.
    replies:
      sleep, lie down, climb: Those hammocks are all spoken for, and yours is a shelf.
  hold:
    name: Hold
    description: The cargo’s stacked to the beams in here, and every crate has some other ship’s name on it.
    scenery:
      cargo, crates, crate, beams: Nine thousand left boots. We’re the one crew afloat that was glad of them.
  loot-room:
    name: Loot Room
    description: This is where we share out the loot, fair and square, as you can tell by the bite marks.
    scenery:
      bite marks, marks: One for you and two for me, shipmate. It’s an old sea custom. I started it.
      loot: Spent, every penny. I had a gold bath once, and never a use for it.
  sail-room:
    name: Sail Room
    description: Spare sails lie folded here, so patched that only the holes are original.
    scenery:
      spare sails, sails, holes: I sewed those myself, in the dark, with a herring bone, under fire.
  store:
    name: Purser’s Store
    description: Everything a sailor could want is on these shelves, behind bars, at four times the price.
    scenery:
      shelves, bars, price: I bought a button here in my youth, and I’ve nearly paid it off.
    replies:
      buy: On your wages? You couldn’t afford to ask.
  sickbay:
    name: Sick Bay
    description: The surgeon’s also the carpenter, so it’s wonderful how well everybody keeps.
    scenery:
      surgeon, carpenter: Out on his rounds. I went to him with a cough, and came away with a shelf.
  coop:
    name: Hen Coop
    description: The ship’s hens live here, and they’ve been so long at sea that they lay square, to stop the rolling.
    scenery:
      hens, hen, eggs, egg: Hard cases, the lot of them. The speckled one’s wanted in three ports.
    replies:
      cluck: Mind your language! The speckled one’s fought duels for less.
  brig:
    name: Brig
    description: Here’s where we put them that’s been caught behaving. There’s a tally of days scratched on the wall.
    scenery:
      tally, wall, days: I did a week in here myself, for saying please.
  plank:
    name: Plank Deck
    description: The plank sticks out over the side, worn smooth by the feet of our guests.
    scenery:
      plank, side: Bolted down. I’ve walked it eleven times, and always been asked back.
    replies:
      jump, dive, climb: You go to the end, bounce twice and come back. It’s for guests, shipmate.

puzzles:
  watch-ended:
    kind: gate
    in: quarterdeck
    before: Faithful Obadiah stands watch square in the way $way, and won’t stir till he hears eight bells.
    after: Faithful Obadiah is off watch, and asleep where he toppled.
    refusal: “Not till I hear eight bells,” says Obadiah. He’s been there since Tuesday, for nobody’s thought to ring them.
    things:
      obadiah:
        name: Faithful Obadiah
        article: none
        aliases: obadiah, sentry, watchman, man, gull, hat
        is: person
        kind: scenery
        in: here
        description:
          - if: watch-ended
            text: Out like a lamp. I slept a whole winter like that once, and was used as a bench.
          - There’s a gull nesting in his hat. No order will shift him, nor anything but eight strokes, rung anywhere aboard.
        replies:
          talk, push, wake, attack:
            - if: watch-ended
              text: Let him lie, shipmate. He’s owed five nights.
            - “Eight bells,” says he, “and not before.”
      bell:
        name: ship’s bell
        aliases: bell, bells, eight bells, clapper
        kind: fixed
        in: elsewhere
        verbs: ring, strike, sound, pull, toll
        description: It tells the crew when a watch is over. I rang it once off Africa, and a man in Bristol went to his dinner.
        uses:
          - sets: watch-ended
            text: You ring eight bells. “At last!” cries a voice from the quarterdeck, and there’s a crash like a felled tree. That’s Obadiah off watch, and out of the way.
            hint: Obadiah will leave his post when the ship’s bell is rung.
          - text: Eight’s all there are, shipmate. Ring nine, and nobody would know what day it was.
    decoys:
      pocket-watch:
        aliases: watch
        in: anywhere
        description: It keeps lovely time, and never makes a sound. I had it off a bishop, between ticks.
        uses:
          - on: obadiah
            unless: watch-ended
            text: Obadiah doesn’t hold with dials. He goes by what he hears.
        replies:
          open, wind, listen: Never a tick nor a chime. It’s no use to a man who goes by ear.

  cannon-fired:
    kind: gate
    in: gunroom
    before: A great cannon has her back end jammed in the doorway to the $way, and her fuse sticking up.
    after: The cannon has kicked herself through the doorway and off to one side, and sits there smoking.
    refusal: Three tons, she weighs, and twenty men couldn’t shift her. But she’s loaded, and she leaps ten feet backwards whenever she’s fired.
    things:
      cannon:
        aliases: gun, fuse, doorway
        kind: scenery
        in: here
        description:
          - if: cannon-fired
            text: Pleased with herself. That ball will be round again about Friday, so mind your head.
          - She’s loaded, and aimed at nothing but sea, and she kicks like forty mules. All that her fuse wants is a spark.
        replies:
          push, pull, climb, take:
            - if: cannon-fired
              text: Leave her be. She’s too hot to touch.
            - I could, in my prime. You’d best let her shift herself, by going off.
          fire, light, shoot:
            - if: cannon-fired
              text: She’s said all she had to say.
            - With what, shipmate? That fuse wants a spark.
      tinderbox:
        aliases: tinder, flint, steel, spark
        in: anywhere
        verbs: strike, light, fire
        description: Flint and steel, with one good spark left in it. I lit a wet herring with that, for a bet.
        uses:
          - on: cannon
            verbs: [light, fire, shoot, spark]
            sets: cannon-fired
            spends: tinderbox
            text: You spend the last spark on the fuse, and stop your ears. BOOM! The ball goes one way, the cannon goes the other, the tinderbox goes out of sight, and the doorway’s clear.
            hint: The cannon would jump out of the way if her fuse were lit.
          - on: peg
            unless: leg-levelled
            text: “Sparks, under a wooden leg?” says she. “Think again.”
          - text: Easy! It’s a wooden ship. Save that spark for something with a fuse.
    decoys:
      handspike:
        aliases: lever, spike
        verbs: lever, prise, shift
        in: elsewhere
        description: A wooden lever, good for shifting small guns. I use one for a toothpick.
        uses:
          - on: cannon
            unless: cannon-fired
            text: You hang off the end with your feet kicking. Nothing will move that gun but her own bang.
          - on: boom
            text: Half a ton, shipmate! No lever will do it. It’s a job for spelling.

  twice-patched:
    kind: gate
    in: rum-store
    before: Vain Jasper guards the door to the $way, and his one uncovered eye misses nothing.
    after: Vain Jasper stands with a patch on each eye, fiercely guarding a keg.
    refusal: “I see you,” says Jasper, and turns you about. He’d wear anything that made him look twice the pirate, and he’s only one eye left to see with.
    things:
      jasper:
        name: Vain Jasper
        article: none
        aliases: jasper, guard, eye, man, door
        is: person
        kind: scenery
        in: here
        description:
          - if: twice-patched
            text: He’s never looked fiercer, and he’ll have to take our word for it.
          - There’s nothing wrong with either eye. He covered one to look fierce, and he’d dearly love to look twice as fierce.
        replies:
          talk:
            - if: twice-patched
              text: “Nobody’s come by in ages,” says he proudly.
            - “Be honest,” says he. “Do I look like only half a pirate?”
      eye-patch:
        aliases: patch, eyepatch
        in: anywhere
        verbs: give, show, offer, cover
        description: Green velvet, three-cornered, and very fierce. I wore one like it, and a shark apologised.
        uses:
          - on: jasper
            verbs: [blindfold, cover, flatter, patch]
            sets: twice-patched
            spends: eye-patch
            text: One patch is fierce, says you, but think of two! Jasper claps it on, turns round to be admired, and loses the door altogether.
            hint: Jasper would gladly cover his other eye, if it made him look fiercer.
        replies:
          wear: You try it, walk into something, and take it off. It wants a vainer head than yours.
    decoys:
      earring:
        name: brass earring
        aliases: earring
        in: anywhere
        description: Very piratical. I had one so big that a parrot lived in it.
        uses:
          - on: jasper
            unless: twice-patched
            text: He’s got six already. Besides, it’s not his ears that keep spotting you.
        replies:
          wear: You list to port, and take it off.

  bottle-taken:
    kind: keeper
    in: mates-cabin
    before: In a great bottle sails a tiny merchant ship, with a tiny live crew and $aPrize for cargo.
    after: The ship in the bottle rides high and empty, and her crew are writing to their insurers.
    withheld: You put a finger in the bottle, and get a broadside like a bee sting. That crew will give up their cargo to pirate colours, and to nothing less.
    things:
      bottle:
        name: ship in a bottle
        aliases: bottle, ship, merchant ship, tiny ship, crew, cargo, skipper
        kind: scenery
        in: here
        description:
          - if: bottle-taken
            text: Your first prize, shipmate! Mine was bigger, but it was further from the glass.
          - Game little fellows, and they’ll fight any finger. But no merchantman ever stood up to a skull and crossbones.
        replies:
          break, attack, shake, open, take, turn: What, and wreck her? We’re pirates, not weather.
          talk:
            - if: bottle-taken
              text: They shake their fists. It’s like being cursed by rice.
            - “Show your colours!” pipes the little skipper.
      hanky:
        name: pirate handkerchief
        aliases: handkerchief, hanky, flag, colours, jolly roger, colors
        in: anywhere
        verbs: wave, show, fly, hoist, raise
        description: It has a skull and crossbones on it, and would make a fine flag for a very small war.
        uses:
          - on: bottle
            verbs: [scare, rob]
            sets: bottle-taken
            text: You fly the handkerchief at the glass. There’s a tiny scream, and all hands heave $thePrize out through the neck and into your palm.
            hint: The little merchant ship would surrender to a pirate flag.
          - on: jasper
            unless: twice-patched
            text: “A blindfold? I’m no prisoner,” says he. He’ll only wear the twin of what he’s got on.
          - text: Very dreadful, but there’s no ship here that’s both small enough and unrobbed.
        replies:
          wear: It’s wasted on a head that size. It wants flying at somebody.
    decoys:
      napkin:
        name: white napkin
        aliases: napkin, white flag
        in: anywhere
        verbs: wave, show
        description: It would do for a flag, of the sort I’ve never had call for.
        uses:
          - on: bottle
            unless: bottle-taken
            text: A tiny cheer goes up. You’ve surrendered, you lubber! Try other colours.
          - on: jasper
            unless: twice-patched
            text: “There’s nothing fierce about a napkin,” says he, and he’s never seen me eat.

  leg-levelled:
    kind: keeper
    in: mess
    before: Leaning Peg’s wooden leg has worn an inch short, and she’s making do with $aPrize underfoot.
    after: Leaning Peg stands bolt upright on her biscuit, and will need a new name.
    withheld: “I’d capsize!” says Peg. She’ll swap for something flat, an inch thick and too hard ever to wear down.
    things:
      peg:
        name: Leaning Peg
        article: none
        aliases: peg, leg, wooden leg, woman
        is: person
        kind: scenery
        in: here
        description:
          - if: leg-levelled
            text: Plumb straight. The leg will wear out, and Peg will wear out, but her footing’s there for ever.
          - She wore it down dancing with me. It wants something under it that’s flat, an inch thick and harder than oak.
        replies:
          talk:
            - if: leg-levelled
              text: “So that’s where the horizon goes,” says she.
            - “Find me an inch of something hard,” says she, “and we’ll swap.”
          push: You’d never get her up again.
      biscuit:
        name: ship’s biscuit
        aliases: biscuit, hardtack
        in: anywhere
        verbs: give, swap, wedge, put, place, drop, knock
        description: Flat, pale and an inch thick. One of those stopped a cannonball for me, and it was the ball that needed mending.
        uses:
          - on: peg
            verbs: [prop, fix, help, level, wedge]
            sets: leg-levelled
            spends: biscuit
            reveals: footing
            text: You knock the biscuit in under her leg, and out shoots $thePrize, into your hand and none the worse.
            hint: Peg’s leg needs an inch of something very hard under it.
          - on: swordfish
            text: Too hard, shipmate. His point would skid off. You want something that it’ll sink into.
        replies:
          eat, break: Keep your teeth, young ’un. It’s more in the way of building material.
      footing:
        name: biscuit
        kind: scenery
        description: Not a crumb out of place. It’s the first time I’ve known one do anybody good.
    decoys:
      piece-of-eight:
        name: piece of eight
        aliases: coin, piece
        in: anywhere
        description: Flat and hard, but clipped so thin that it’s barely a piece of three.
        uses:
          - on: peg
            unless: leg-levelled
            text: “An inch, I said!” You’d want twenty of those, and then she’d spend them.

  figurehead-shown:
    kind: keeper
    in: bows
    before: The figurehead has $aPrize tight in her wooden fist, and is sulking because she can’t see behind her.
    after: The figurehead gazes into her mirror, at the ship.
    withheld: “Shan’t,” says the figurehead. “Not till I’ve seen what it is that’s been following me for forty years.”
    things:
      figurehead:
        aliases: fist, lady, woman, hand
        is: person
        kind: scenery
        in: here
        description:
          - if: figurehead-shown
            text: She’s counted the masts six times, and she thinks that they suit her.
          - Forty years she’s gone in front, and never seen the ship. She’s solid oak, so she must do it without turning her head.
        replies:
          talk:
            - if: figurehead-shown
              text: “And I pull all that?” says she. “By myself?”
            - You tell her that it’s a ship. “So everyone says,” says she. “I want to see.”
          turn, push, pull: That neck hasn’t turned since it was a tree.
          comfort:
            - if: figurehead-shown
              text: She’s never been happier.
            - Kind words won’t do it. She wants a look behind her.
      mirror:
        name: shaving mirror
        aliases: mirror
        in: anywhere
        verbs: show, give, hold, hang
        description: Hold it before you, and there’s all that lies astern. I fought a whole battle backwards in that, and never nicked my chin.
        uses:
          - on: figurehead
            sets: figurehead-shown
            spends: mirror
            reveals: hung-mirror
            text: You hang the mirror before her nose. “Is all that me?” says she, and her fist falls open, and you catch $thePrize.
            hint: The figurehead wants to see behind her without turning round.
      hung-mirror:
        name: mirror
        kind: scenery
        description: It’s hers now. We’ll all grow beards, and say that we meant to.
    decoys:
      spyglass:
        aliases: telescope
        in: anywhere
        description: It shows what’s dead ahead, and so far ahead that I once saw my own arrival.
        uses:
          - on: figurehead
            unless: figurehead-shown
            text: “More sea,” says she. “I’ve seen what’s in front, thank you.”

  twins-counted:
    kind: gate
    tricky: true
    in: loot-room
    before: An iron door leads $way, with a number lock that the Tibbs twins put on it.
    after: The iron door hangs open, and the twins will be blaming each other.
    lock:
      asks: Scratched over the lock is “Three figures. How many EYES, how many HANDS, how many FEET, counting Ned and Ted together.” There’s a wanted poster aboard for the one, and a note from home for the other.
      opens: Three eyes, four hands, two feet, and open she swings! I’d have had it sooner, but I’ve less to count on.
      code: 342
      hint: The wanted poster tells what Ned has, and the note from home what Ted has. Add up their eyes, then their hands, then their feet.
    things:
      iron-door:
        aliases: door, lock, number lock
        kind: scenery
        in: here
        description: Ned and Ted Tibbs were as like as two peas, till they took up juggling cutlasses. They’re ashore, but they’ve left papers lying about the ship.
      poster:
        name: wanted poster
        aliases: poster
        in: anywhere
        description: “WANTED, Ned Tibbs. Has one eye, two hands and one foot. Blames Ted.” Ten guineas, they offer. I was never less than fifty.
      letter:
        name: note from home
        aliases: note
        in: anywhere
        description: “Dear Ted, I’m glad you still have both eyes. Here are two mittens, one for each hand, and a sock for your only foot. Love, Mother.”
    decoys:
      bill:
        name: cobbler’s bill
        aliases: bill
        in: anywhere
        description: “To Fred Tibbs, for two boots.” That’s only the cousin, shipmate, and he never counted.

  boom-broomed:
    kind: gate
    tricky: true
    in: sail-room
    before: A huge spar has fallen across the way $way. It’s a BOOM, and has that carved on it, with room for one more letter.
    after: A broom leans beside the way $way, trying to look as if it had always been one.
    refusal: There’s no lifting a BOOM. But aboard this ship, put a letter in a thing’s name and the thing changes to match. One more would make it fit to sweep with.
    things:
      boom:
        aliases: spar, carving, name, word, broom
        kind: scenery
        in: here
        description: Half a ton of it. But put a letter in a thing’s name, aboard this ship, and the thing changes to match. A BOOM is one letter short of something that sweeps.
        replies:
          push, pull, take, climb, cut: Muscle won’t do it, now that I’m retired. It’s a job for spelling.
          talk, say: You may have the very word, shipmate, but it takes a good solid letter, put into the name.
          change, spell: You’ve the right notion, but you’ll need the letter in your hand.
      broom:
        kind: scenery
        description: Don’t be seen holding it, shipmate, or it’ll be your job.
        replies:
          sweep, use: One stroke, shipmate, and it’s your job for life.
      spare-r:
        name: spare R
        aliases: r, arr, letter
        in: anywhere
        verbs: add, insert, slip, carve, put, thumb
        description: Pirates say “Arr” so often that now and then one drops out solid. Slip it into a word, and stand back. I made a fiend into a friend that way.
        uses:
          - on: boom
            verbs: [change, spell, broom]
            sets: boom-broomed
            spends: [spare-r, boom]
            reveals: broom
            text: You thumb the R in after the B. The BOOM gives a shudder, sprouts bristles and is a BROOM, and you stand it aside with one finger.
            hint: One more letter would turn the BOOM into something light, that sweeps.
    decoys:
      spare-o:
        name: spare O
        aliases: o
        in: anywhere
        verbs: add, insert
        description: It fell off the end of a yo-ho-ho. There’s plenty more where it came from.
        uses:
          - on: boom
            text: That would make it a BOOOM, which is the same thing, only longer.

  wool-weighed:
    kind: keeper
    tricky: true
    in: store
    before: The purser stands at his scales, and offers $aPrize for two pounds of wool.
    after: The purser is gloating over his scales, which drip.
    withheld: “Two pounds of wool,” says the purser, “and I don’t take money.” He goes by the scales, mind, and never asks what makes a thing heavy.
    things:
      purser:
        aliases: scales, scale, pan, man, gloves
        is: person
        kind: scenery
        in: here
        description:
          - if: wool-weighed
            text: He’s paid for a pound of water. He’s been selling it to us as milk for years, so shed no tears.
          - He’d sell you your own teeth. He prods wool for hidden lumps, but he never takes off his gloves, so he’d not notice damp.
        replies:
          talk:
            - if: wool-weighed
              text: “No refunds,” says he. He’ll be sorry he said that.
            - “Two pounds of wool, by these scales,” says he, and smooths his gloves.
      butt:
        name: barrel of rainwater
        aliases: barrel, water, rainwater
        kind: fixed
        in: elsewhere
        description: Open at the top, and just right for dunking things. It’s heavy stuff, water. I was hit by a drop once that broke my hat.
        replies:
          drink: You have a swig. It’s got a bit of body to it, and some legs.
          take, push, fill: It’s lashed down, shipmate. Bring it what you want wetted.
      wool:
        name: hank of wool
        aliases: wool, hank
        in: anywhere
        verbs: soak, dip, wet, dunk, weigh, give, sell
        description: One pound of it, bone dry, and thirsty stuff. It came off a sheep of mine that sank in a shower.
        uses:
          - on: butt
            spends: wool
            gives: wet-wool
            text: You dunk the wool, and it drinks like a bosun. Up it comes, twice the weight.
            hint: The wool would weigh more if it were wet.
          - on: purser
            text: “One pound,” says the purser, and hands it back. Now, what would wool soak up, to make it heavier?
          - on: swordfish
            text: He’d be through that like a knitting needle. It wants to be stodgy.
          - text: It’s a poor light pound as it is. A barrel of water would put some weight on it.
      wet-wool:
        name: hank of wet wool
        aliases: wool, hank, wet wool
        verbs: weigh, give, sell, swap, put, place, drop
        description: Two pounds, good weight, and half of it weather.
        uses:
          - on: purser
            verbs: [pay, weigh]
            sets: wool-weighed
            spends: wet-wool
            text: Down goes the pan with a squelch. “Two pounds!” says the purser, and locks the wool away, and hands over $thePrize.
            hint: The wet wool is heavy enough for the purser now.
    decoys:
      musket-ball:
        name: lead weight
        aliases: lead
        in: anywhere
        verbs: weigh
        description: A pound exactly. I was shot with it twice, by a thrifty man.
        uses:
          - on: purser
            unless: wool-weighed
            text: That’s not wool, and it’s no good hiding it in any. He prods for lumps.
          - on: hannibal
            text: It’s big and grey, shipmate. His doom is small and black.
          - on: peg
            unless: leg-levelled
            text: Lead’s soft, shipmate. She’d have it thin as a sixpence in one jig.

  tom-tattooed:
    kind: keeper
    tricky: true
    in: sickbay
    before: Enormous Tom, the only pirate afloat with no tattoo, is offering $aPrize to anyone who can tattoo him without a needle.
    after: Enormous Tom is flexing his new tattoo, and has sworn off sleeves.
    withheld: “Tattoo first,” says Tom, “and nothing sharp.” A drawing would do. That takes something blue, and something soft to put it on with.
    things:
      tom:
        name: Enormous Tom
        article: none
        aliases: tom, arm, tattoo, pirate, man, anchor, drawing, picture
        is: person
        kind: scenery
        in: here
        description:
          - if: tom-tattooed
            text: You meant it for an anchor. He thinks that it’s his mother, and he’s had a little cry.
          - He’s wrestled whales, and he faints at a pin. He’d never know a drawing from the real thing, so long as it was blue and went on softly.
        replies:
          talk:
            - if: tom-tattooed
              text: “Didn’t hurt a bit,” says he. “I’m that brave.”
            - “A blue one,” says Tom, “with fine lines. And nothing sharp!”
          draw, tattoo, paint:
            - if: tom-tattooed
              text: One’s plenty. He wants to get over it first.
            - That’s the notion! Have something blue in hand, and something soft to put it on with.
      ink:
        name: pot of blue ink
        aliases: ink, blue ink, inkpot
        in: anywhere
        verbs: give, draw, paint, tattoo
        description: Sky blue, and it never comes off. I milked the squid myself.
        uses:
          - on: tom
            with: feather
            verbs: [tattoo, draw, paint, write]
            sets: tom-tattooed
            spends: [ink, feather]
            text: You dip the feather and draw. There’s so much arm that it uses up ink and feather both. Tom giggles throughout, and pays you with $thePrize.
            hint: Tom’s tattoo can be drawn on, with something blue and something soft.
          - on: tom
            text: That’s the colour, but your thumb would make a blot of it. You want something soft and fine to draw with.
          - on: hannibal
            text: A blot of that would be the Blue Spot, and nobody ever ran from it.
      feather:
        name: albatross feather
        aliases: feather, quill
        in: anywhere
        description: The tip’s as soft as a whisper, and would draw a fine line. The bird gave it me for directions.
        uses:
          - on: tom
            with: ink
            verbs: [tattoo, draw, paint, write]
            sets: tom-tattooed
            spends: [ink, feather]
            text: You dip the feather and draw. There’s so much arm that it uses up ink and feather both. Tom giggles throughout, and pays you with $thePrize.
            hint: Tom’s tattoo can be drawn on, with something blue and something soft.
          - on: ink
            with: tom
            sets: tom-tattooed
            spends: [ink, feather]
            text: You dip the feather and draw. There’s so much arm that it uses up ink and feather both. Tom giggles throughout, and pays you with $thePrize.
            hint: Tom’s tattoo can be drawn on, with something blue and something soft.
          - on: tom
            text: He likes the feel of it, but it leaves no mark. It wants dipping in something blue.
          - on: ink
            text: That’s the idea! But dip it when you’ve somebody by to draw on, or it’ll dry.
        verbs: dip, give, draw, tattoo, paint
    decoys:
      needle:
        name: sailmaker’s needle
        aliases: needle
        in: anywhere
        description: Four inches long. I had all my tattoos done with that, and asked for a blunter one.
        uses:
          - on: tom
            text: Tom turns the colour of lard. Put it away, shipmate, before he falls on somebody.

  swordfish-blunted:
    kind: threat
    in: galley
    after: There’s a swordfish-shaped hole in the ship’s side, well above the waterline.
    death: He runs you through the collar and pins you to the wall, and there you stay. The cook hangs his ladles on you, and says that you’re the best he’s had.
    things:
      swordfish:
        aliases: fish, point, nose, sword
        is: animal
        in: here
        description: He came aboard as dinner, and has demanded satisfaction. There’s no outfencing him, but he’d be harmless with something round and stodgy stuck on his point.
        threat:
          appears: A live swordfish stands on his tail in the way $way, lunging with a point that badly wants blunting. Pass or dawdle and you’re skewered, shipmate. There’s clear water to the $back.
          warnings:
            - The swordfish salutes you. They always do, just before.
            - There goes your top button! Stick something on that point, or run $back.
        replies:
          attack, talk, push, scare: I fought one for nine days, and it was a draw. Blunt him, I tell you.
      dumpling:
        name: suet dumpling
        aliases: dumpling, suet
        in: anywhere
        verbs: throw, stick, give, hold, blunt
        description: Round, stodgy, and nothing that’s gone into it has ever come out. We lost a fork that way, and very nearly the cook.
        uses:
          - on: swordfish
            verbs: [blunt, parry, feed, stick]
            sets: swordfish-blunted
            spends: [dumpling, swordfish]
            reveals: fish-hole
            text: He lunges, you hold out the dumpling, and thwup! He squints at it, blushes to the gills, and leaves through the wall, dumpling and all.
            hint: The swordfish’s point needs something stodgy stuck on it.
          - on: peg
            unless: leg-levelled
            text: Her leg would sink in and never be seen again. It wants to be flat and hard.
        replies:
          eat: I ate one in my twenties, and it’s with me yet.
      fish-hole:
        name: hole
        aliases: swordfish, swordfish-shaped hole
        kind: scenery
        description: You can make out the shape of the dumpling, at the front.
    decoys:
      cutlass:
        in: elsewhere
        description: A fair blade, for them that’s had lessons. You’re down for yours next spring.
        uses:
          - on: swordfish
            verbs: [attack, fight, fence]
            text: He was born with his, and he parries you without looking. Don’t fence with that point, shipmate. Blunt it.
          - on: hannibal
            text: He’d tie that in a knot as well. It’s only the Black Spot that he fears.
          - on: boom
            text: You’d be hacking till Christmas. It’s a job for spelling.

  black-spotted:
    kind: threat
    in: forecastle
    after: One hammock has a large lump in it, which is trembling.
    death: Horrible Hannibal ties you in a bowline, two half hitches and a sheepshank. It’s such neat work that nobody has the heart to undo you.
    things:
      hannibal:
        name: Horrible Hannibal
        article: none
        aliases: hannibal, pirate, man, palm, hand
        is: person
        in: here
        description: He fears nothing alive but being handed the Black Spot, which is a pirate’s doom. He’s never seen one, mind. Anything small, round and black would do.
        threat:
          appears: Horrible Hannibal fills the way $way, and he fears nothing but the Black Spot. Pass him or tarry, and he’ll knot you for good. You’ve a safe harbour to the $back.
          warnings:
            - Hannibal cracks his knuckles. I’ve heard quieter broadsides.
            - He’s measuring you for a reef knot! Hand him his doom, or scud $back.
        replies:
          talk, attack, scare, push: I tried that once, and it took three men a week to find my ends.
      liquorice:
        name: liquorice drop
        aliases: liquorice, licorice, sweet, black spot, spot
        in: anywhere
        verbs: give, show, hand, press
        description: Small, round, flat and black as doom. It gave me quite a turn, till I licked it.
        uses:
          - on: hannibal
            verbs: [scare, bluff, trick]
            sets: black-spotted
            spends: [liquorice, hannibal]
            reveals: hider
            text: You press it into his palm, very solemn. “The Black Spot!” he squeaks. “And it’s sticky!” He dives into a hammock, and pulls it shut.
            hint: Hannibal would take anything small, round and black for the Black Spot.
        replies:
          eat: Hold hard! A thing that looks so like bad news is too good to eat.
      hider:
        name: trembling lump
        aliases: hannibal, horrible hannibal
        kind: scenery
        description: That’s Hannibal, making his will. He’s left you his knuckles.
        replies:
          talk, touch, push: “Nobody’s in,” says the lump.
    decoys:
      peppermint:
        aliases: mint
        in: anywhere
        description: Small, round and white as a gull. I sucked one right across the Atlantic.
        uses:
          - on: hannibal
            text: Nobody was ever doomed by the White Spot, shipmate.
        replies:
          eat: Put it back, shipmate. I’d not finished with it.

  rats-gone:
    kind: threat
    in: hold
    after: There’s not a rat to be seen, and it feels almost unlucky.
    death: The rats carry you off and make you their cabin child. The hours are worse, but I hear that the food’s about the same.
    things:
      rats:
        article: some
        aliases: rat, horde
        is: animal
        in: here
        description: Old hands, every one, and nothing will make them leave but a sinking ship. They’d take an officer’s word for it, if it came in a big enough voice.
        threat:
          appears: A thousand rats boil across the way $way, and they’ll not leave unless they hear that the ship’s sinking. Wade in or wait about, and you’re done for. It’s all calm to the $back.
          warnings:
            - The rats form up in ranks. They’ve been watching the Navy.
            - They’re at your bootlaces! Give them the bad news good and loud, or sheer off $back.
        replies:
          talk, scare, shout: Bad news is the way, young ’un, but your voice is too small. Find something to make it bigger.
          attack: That would leave nine hundred and ninety-nine, and all of them annoyed.
      trumpet:
        name: speaking trumpet
        aliases: trumpet, megaphone
        in: elsewhere
        verbs: blow, shout, speak, yell, talk, roar, bellow
        description: It makes the smallest voice sound like an admiral’s. I whispered down it once, and a fleet went home.
        uses:
          - on: rats
            verbs: [scare, warn, tell, bluff, shout, talk, roar, yell]
            sets: rats-gone
            spends: [trumpet, rats]
            text: “WE’RE SINKING!” you roar. Over the side go the rats, women and children first, and they take the trumpet for a lifeboat.
            hint: The rats would leave if a big voice told them that the ship was sinking.
          - on: obadiah
            unless: watch-ended
            text: “Ding, ding,” you bellow. Obadiah knows a bell when he doesn’t hear one.
          - text: Save your wind, shipmate, till you’ve news for somebody.
    decoys:
      rat-trap:
        aliases: trap
        in: anywhere
        description: It holds one rat, if he’s willing.
        uses:
          - on: rats
            text: One at a time? You’d be my age. You want the whole lot to leave at once.

  parrot:
    kind: riddle
    in: coop
    before: A parrot who once ate a dictionary is perched on the bolt of the door to the $way.
    after: The door’s open, and the parrot is looking for fault in somebody else.
    lock:
      asks: “Pieces of eight is a vulgar fraction,” says she. “Give me a proper word.”
      opens: “Correct,” says the parrot, hating it, and draws the bolt with her foot.
    things:
      parrot:
        aliases: bird, bolt, door
        is: animal
        kind: scenery
        in: here
        description: She’s a hundred and four, and she’s corrected my grammar in five oceans. It done no good.
        replies:
          talk:
            - if: coop-unlocked
              text: “Whom,” says she, on principle.
            - “One word,” says she, “and kindly spell it.”

  prisoner:
    kind: riddle
    in: brig
    before: The prisoner has locked the barred door to the $way, for he’s comfortable and fears a rescue.
    after: The barred door stands open, and the prisoner has gone back to his knitting.
    lock:
      asks: “Password!” says he. “You might be my family.”
      opens: “You’re no relation,” says he. “They’d never have got it.” And he turns the key.
    things:
      prisoner:
        aliases: man, door, barred door, key, knitting
        is: person
        kind: scenery
        in: here
        description: We took him for ransom nine years back. It’s been paid twice, and both times he hid.
        replies:
          talk:
            - if: brig-unlocked
              text: “Shut it after you,” says he. “There’s a draught of freedom.”
            - “Password first,” says he, and counts his stitches.
          rescue, free: Don’t you dare. He bit the last one that tried.

  shantyman:
    kind: riddle
    in: plank
    before: The shantyman has his squeezebox stretched right across the way $way, stuck in the middle of a song.
    after: The shantyman has shut his squeezebox, and is humming verse ninety-one.
    lock:
      asks: “I can’t squeeze on till I’ve the next word,” says he, “and my arms are going.”
      opens: He bawls it out, the squeezebox shuts with a wheeze, and the way’s clear. I wrote that song, you know.
    things:
      shantyman:
        aliases: squeezebox, singer, man, song, accordion
        is: person
        kind: scenery
        in: here
        description: The song’s about my early life. There’s four hundred verses, and by the last I can walk.
        replies:
          talk, sing:
            - if: plank-unlocked
              text: He nods you in for the chorus. It’s mostly my name.
            - “Just the one word,” says he. “Say it, and I’ll put the tune on.”
