# Three acts, each behind a gate, which keeps the proof of fairness small. In the town, letters are
# added to things. In the valley, things are reversed, shuffled and joined. On the mountain, first
# letters are struck out.
#
#                            lair
#                            threshold
#                            gallery     scullery
#   nook       passage       hall        armoury
#                            porch
#              hut           pass
#              field         wood        stream      wash-house
#   bindery    orchard       crossroads  mill        granary
#                            gate
#   stacks     library       garden
#   printshop  lane          square      school      lighthouse
#   stable     market        quay        slipway     skerry

version: 2
title: The Hoard
summary: A dragon has stolen a whole town’s words. Get them back, in a land where spelling changes things.
intro: |
  A dragon has stolen every spoken word in the town of Much Saying. Your task is to climb her mountain, far to the north, and get them back.
  It was not your idea. But the ship that rescued you has put you ashore here, and you are the only person in town who can say no, and you were too slow.
  Examine things as you go. Around here, it matters how they are spelled.
start: quay
score:
  afloat: 5
  adder-gone: 5
  gate-unlocked: 10
  flowing: 5
  prised: 5
  north-back: 10
  fed: 5
  starlit: 10
  threshold-unlocked: 10
  room-made: 5
  confessed: 15
  trusted: 5
  returns-box-open: 10
replies:
  think, pray: You turn it over in your mind. Around here it may read differently that way up.
  jump, dance: You take a short flight. It has only the one step.

rooms:
  quay:
    name: Quay
    description: >-
      The mayor has come to welcome you, and is halfway through a long speech with nothing in it.
      The town square is north, a market west and a slipway east.
    exits:
      north: square
      east: slipway
      south: { refusal: You have tried the sea. It did not suit you. }
      west: market
    scenery:
      ship, sail: It is already a speck. The captain did not like the look of the place, or the sound.
      speech: It has pauses, gestures and a place for laughter. Many think it is his best.

  market:
    name: Fish Market
    description: >-
      The fishwives are haggling with their eyebrows across the empty stalls. A lane runs north, the
      quay is east, and a smell of horse comes from the west.
    exits: { north: lane, east: quay, west: stable }
    scenery:
      stalls, stall: Nearly bare. A chalked board says “Closed on account of the gull.”

  stable:
    name: Stable
    description: >-
      A carthorse gazes into a manger that he has all but emptied. The print shop’s back door is
      north, and the market is east.
    exits: { north: printshop, east: market }
    scenery:
      manger, trough: Licked to a shine.

  printshop:
    name: Print Shop
    description: >-
      The press stands idle under a large poster, which has the look of something you ought to read.
      The lane is east and a stable south.
    exits: { east: lane, south: stable }
    scenery:
      press, printing press: All its type has been shaken out, and most of it carried off by birds.

  lane:
    name: Inky Lane
    description: >-
      Black footprints wander over the cobbles from a print shop to the west. The library is north,
      the square east and the market south.
    exits: { north: library, east: square, south: market, west: printshop }
    scenery:
      footprints, prints, cobbles, ink: The printer’s. They run about after something with webbed feet, and give up.

  library:
    name: Library
    description: >-
      The librarian has never been so happy. She sits among her shelves in perfect silence, with the
      complaints book open on her desk. The lane is south, and steps lead down to the stacks in the
      west.
    exits:
      south: { to: lane, aliases: out }
      west: { to: stacks, aliases: 'down, steps, basement' }
    scenery:
      shelves, shelf, books: All present. The dragon took only the words that people say aloud, which is odd.

  stacks:
    name: The Stacks
    dark: It is as dark as the inside of a closed book. The librarian might lend you a light. The way back is east.
    description: >-
      Rows of books that nobody has asked for stand with their backs to you. The steps up to the
      library are east.
    exits:
      east: { to: library, aliases: 'up, steps' }
    scenery:
      books, rows: They are all spine, and no conversation.

  square:
    name: Town Square
    description: >-
      The town crier stands by the fountain, just crying. A garden lies north, behind a warning
      sign. The school is east, the quay south and a lane west.
    exits: { north: garden, east: school, south: quay, west: lane }
    scenery:
      fountain: It used to babble.

  school:
    name: Schoolroom
    description: >-
      The class has been sent home, since nobody could answer the register. The last lesson is still
      on the blackboard. The square is west, and the yard runs south to the slipway.
    exits: { south: slipway, west: square }
    scenery:
      register: Everybody is marked absent, including the teacher.

  slipway:
    name: Slipway
    description:
      - if: afloat
        text: A ramp runs down to the water, where you can row east to the lighthouse rock. The school is north and the quay west.
      - >-
        A ramp runs down to the water, with nothing on it to launch. Out to the east a lighthouse
        stands on a rock, where something glints. The school is north and the quay west.
    exits:
      north: school
      east:
        to: skerry
        if: afloat
        refusal: It is too far to swim. You need a boat, or at least three quarters of one.
        text: You row across. It is like stirring porridge.
      west: quay
    scenery:
      ramp, slipway: Green, slippery, and just the place to make a boat.
      lighthouse, rock, glint: A short row to the east. A gull is strutting about over there.

  skerry:
    name: Lighthouse Rock
    aliases: [skerry]
    description: >-
      Most of this rock is taken up by a nest, built of things that people are still looking for.
      The lighthouse door is north, and you can row back west.
    exits: { north: lighthouse, west: slipway }
    scenery:
      nest: Eleven teaspoons, a sock and the mayor’s other chain.

  lighthouse:
    name: Lighthouse
    description:
      - if: climbed
        text: Your ladder leans where the stairs should be, under the lamp. The door is south.
      - >-
        The stairs have lost an I and gone off to be stars. Far overhead, out of reach, a hand
        mirror hangs beside the lamp. The door is south.
    exits: { south: skerry }
    scenery:
      lamp, light: The keeper used a mirror to make it look twice as bright.
      stairs, stars: You can see them on a clear night, going up.

  garden:
    name: Public Garden
    description: >-
      A gravel path runs between beds of forget-me-nots, north to the town gate and south to the
      square.
    exits: { north: gate, south: square }
    scenery:
      beds, flowers, forget-me-nots: They have forgotten what it was.
      path, gravel: Raked into neat lines, with one long wiggle across them.

  gate:
    name: Town Gate
    description:
      - if: gate-unlocked
        text: Beyond a turnstile, the gate stands open in the town wall. The valley is north and the garden south.
      - The road north ends at a turnstile and a gate in the town wall, with a brass lock shaped like an ear. The garden is south.
    exits:
      north:
        to: crossroads
        if: paid
        refusal: A turnstile bars the way until the toll is paid. The toll box wants a coin.
        lock:
          asks: The brass ear is listening for a password. The gatekeeper, who kept forgetting it, has scratched a reminder on the wall.
          opens: It is the first word that the ear has heard in weeks. It blushes, and the gate swings open.
      south: garden
    scenery:
      turnstile: It works hand in hand with the toll box.
      wall, reminder, scratches: The gatekeeper has scratched out what the password means, since he could not spell it.
      gate, lock, ear, brass ear: It opens to a spoken password, so the whole town has been locked in since the theft.

  crossroads:
    name: Crossroads
    description: >-
      A signpost stands in the middle of the valley, with one arm drooping. A wood lies north, a
      mill east, an orchard west and the town gate south.
    exits: { north: wood, east: mill, south: gate, west: orchard }

  orchard:
    name: Orchard
    description: >-
      Old apple trees lean together inside a prickly hedge. There is a field to the north, the
      crossroads east, and a bookbinder’s workshop west.
    exits: { north: field, east: crossroads, west: bindery }
    scenery:
      trees, tree, apple trees, apples, apple: No apples. They have all gone off to illustrate the letter A.
      hedge: It has been laid by an expert, and would like to see you try.

  bindery:
    name: Bindery
    aliases: [workshop]
    description: >-
      Everything here is stuck to something else. A row of samples stands on the workbench. The
      orchard is east.
    exits: { east: orchard }

  field:
    name: Barley Field
    description: >-
      A scarecrow stands in the barley, failing. The wood is east and the orchard south.
    exits: { east: wood, south: orchard }
    scenery:
      scarecrow: He has lost the word “boo”, and it was all he had.
      barley: It whispered, before the theft.

  mill:
    name: Anagram Mill
    description:
      - if: flowing
        text: >-
          The wheel is turning, and the hopper rumbles hungrily under its price list. The stream is
          north, a granary east and the crossroads west.
      - >-
        The wheel hangs still, and a price list gathers dust over the hopper. A dry stream bed lies
        north, where something is howling. A granary is east and the crossroads west.
    exits:
      north: stream
      east:
        to: granary
        if: prised
        refusal: The granary door is nailed shut. It would take a crowbar.
      west: crossroads
    scenery:
      wheel, mill wheel, water wheel:
        - if: flowing
          text: It goes round with the air of never having stopped.
        - It needs a flow of water. Something upstream has got it backwards.

  granary:
    name: Granary
    description: >-
      Chewed bins line the walls, and the miller has chalked a tally on a beam. The mill is back
      west.
    exits: { west: mill }
    scenery:
      bins, bin, walls: They held grain once. Now they hold the shape of it.
      tally, beam, chalk: It says “RATS”, forty times. It may be a count, or just how he felt.

  stream:
    name: Mill Stream
    description:
      - if: flowing
        text: Bright water races past the stepping stones. A wash house is east, the mill south and the wood west.
      - Stepping stones cross a bed of dry mud to a wash house in the east. The mill is south and the wood west.
    exits: { east: wash-house, south: mill, west: wood }
    scenery:
      stones, stepping stones: Flat, firm, and set a little too far apart by somebody tall.
      stream, water, mud, flow, bed:
        - if: flowing
          text: It still growls a little over the stones.
        - The paw prints begin exactly where the flow left off.

  wash-house:
    name: Wash House
    description: >-
      This is where the town’s children were brought when they used certain words. The tub has not
      been needed lately. The stream is west.
    exits: { west: stream }
    scenery:
      tub, washtub: There is a ring round it, and you would rather not know what it says.

  wood:
    name: Northless Wood
    description:
      - if: north-back
        text: The pines have stepped aside, and a track climbs north. The stream is east, the crossroads south and a field west.
      - >-
        The pines stand about looking lost, with no idea where to grow their moss. You can go east
        to a stream bed, south to the crossroads or west to a field. There is no north at all.
    exits:
      north:
        to: pass
        if: north-back
        refusal: You turn from west to east without passing anything. This wood needs a new north.
      east: stream
      south: crossroads
      west: field
    scenery:
      pines, pine, trees, tree, moss, track: Moss likes the north side of a tree. Some of it has been going round and round for weeks.

  pass:
    name: Mountain Pass
    description: >-
      The track climbs north to a porch cut in the mountain, past a heap of neatly halved shields.
      Sighs come from a hut to the west. The wood is south.
    exits: { north: porch, south: wood, west: hut }
    scenery:
      shields, shield, heap: On one, somebody has scratched “Beware the knight. The K is silent, and so is he.”
      mountain, track: It mutters. There are a great many words in there.

  hut:
    name: Editor’s Hut
    description: >-
      Manuscripts are stacked to the roof, every one of them shorter than when it arrived. The pass
      is east.
    exits: { east: pass }
    scenery:
      manuscripts, manuscript, papers: The top one began as a novel in three volumes. It now says “No.”

  porch:
    name: Dragon’s Porch
    description:
      - if: starlit
        text: One star shines in a small, private night, and shows a narrow bridge going north over a chasm. The pass is south.
      - if: night-fallen
        text: It is the middle of the night here, and nowhere else. Somewhere to the north is a narrow bridge over a chasm. The pass is south.
      - A narrow bridge leads north over a chasm, into the mountain. The pass is south.
    exits:
      north:
        to: hall
        if: starlit
        refusal: You can’t see the bridge, or your feet. What this night needs is a star.
      south: pass
    scenery:
      bridge, chasm: The bridge is one foot wide. The chasm is all the rest.

  hall:
    name: Hall of Echoes
    description: >-
      Dropped syllables crunch underfoot, and the echoes are saying things that nobody has said yet.
      A gallery is north, an armoury east, a passage west and the porch south.
    exits: { north: gallery, east: armoury, south: porch, west: passage }
    scenery:
      syllables, syllable: Mostly “um” and “er”. She can’t have thought them worth sweeping up.
      echoes, echo: A large voice, a long way off, is trying “A is for… A is for…” and getting no further.
    replies:
      listen: A large voice, a long way off, is trying “A is for… A is for…” and getting no further.

  armoury:
    name: Armoury
    aliases: [armory]
    description: >-
      The dragon keeps what heroes leave behind, and a tapestry shows how they came to leave it. The
      scullery is north and the hall west.
    exits: { north: scullery, west: hall }

  scullery:
    name: Scullery
    description: >-
      One enormous teacup is drying beside the sink. It has no company. The armoury is south and the
      gallery west.
    exits: { south: armoury, west: gallery }
    scenery:
      teacup, cup, sink: There is a second cup behind it, for visitors, still in its wrapping.

  passage:
    name: Blind Passage
    description:
      - if: room-made
        text: The passage runs from the hall in the east to a room in the west, which smells faintly of bristles.
      - >-
        Claw marks lead west, straight into a blank wall with an empty hook on it. There really
        ought to be a room here. The hall is east.
    exits:
      east: hall
      west:
        to: nook
        if: room-made
        refusal: There is no room. Somebody has put a letter in front of it and tidied it away.
    scenery:
      wall, hook, claw marks, marks: The hook is the kind that a broom hangs on. The claw marks go under it every day.

  nook:
    name: Secret Room
    aliases: [nook]
    description: >-
      A very small desk has been sat at by somebody very large. The floor is deep in crumpled paper.
      The passage is east.
    exits: { east: passage }
    scenery:
      desk: Scorched at one corner, as if by a sigh.
      paper, crumpled paper, floor: Hundreds of tries at the letter A. Some of the later ones have the right number of legs.

  gallery:
    name: Long Gallery
    description:
      - if: clock-struck
        text: Portraits of dragons line the way to an arch, which stands clear to the north. The scullery is east and the hall south.
      - >-
        Portraits of dragons line the way to an arch in the north, where somebody has wedged a clock
        the size of a haystack. The scullery is east and the hall south.
    exits:
      north:
        to: threshold
        if: clock-struck
        refusal: The clock fills the arch. If only it were a little shorter. One letter would do.
      east: scullery
      south: hall
    scenery:
      portraits, portrait, paintings, pictures, dragons: Her ancestors, each posing with a learned book. Every book is upside down.
      arch: Dragon-sized, and polished by scales.

  threshold:
    name: Threshold
    description:
      - if: threshold-unlocked
        text: The great door stands open to the north, and warm air rolls out. The gallery is south.
      - A great door fills the north wall, with a murmur behind it like a thousand dinner parties. The gallery is south.
    exits:
      north:
        to: lair
        lock:
          asks: The lock that was a clock has got here first, and fastened itself to the door. It wants a word, and ticks out the meaning.
          opens: The lock strikes one, out of habit, and the great door rolls open.
      south: gallery
    scenery:
      door, great door: Iron, and warm to the touch. The mat in front of it has WELCOME on it, facing the wrong way.
      lock: It still has a little hand, which it keeps over the keyhole.

  lair:
    name: The Wordhoard
    aliases: [lair]
    description: >-
      Words lie heaped to the roof, glittering and talking in their sleep. The door is south.
      You could win them back with a blade. It might be that a book and a promise would do it better.
    exits: { south: threshold }
    scenery:
      newspaper, paper: It is three hundred years old, and she has never once held it the right way up.
      hoard, words, heap, heaps, roof: You can see “marmalade”, “nevertheless”, and somebody’s first “mama”. She has sorted them by colour.

things:
  # Clues are fixed things rather than scenery, so that they are listed and a tap can read them.

  poster:
    aliases: [notice]
    kind: fixed
    in: printshop
    description: >-
      It says: “DANGER. Since the dragon came, names have worked loose. A stray letter will stick
      to the front of a thing and CHANGE it. Yesterday an H fell on my chair’s arm, and it did a
      great deal of harm. The Printer.”

  complaints-book:
    aliases: [book, complaints, desk]
    kind: fixed
    in: library
    description: >-
      The last entry says: “Dragon came again. Held a book upside down for an hour. When a child
      laughed, she went red and left by the roof. That was the night before the theft.”

  warning-sign:
    aliases: [sign, warning]
    kind: fixed
    in: square
    description: >-
      It says: “KEEP OUT. The gardener’s ladder has lost its first letter, and now it bites.”

  blackboard:
    aliases: [board, lesson]
    kind: fixed
    in: school
    description: >-
      It says: “MIRROR WORDS. Pots, stop. Straw, warts. Do NOT try this with a real mirror. The
      first to open my drawer will find that it is its own reward.”

  signpost:
    aliases: [sign, post, arm]
    kind: fixed
    in: crossroads
    description: >-
      The drooping arm says: “To the mountain. Closed, as the dragon has taken the NORTH out of
      the wood. Travellers must bring their own.”

  samples:
    aliases: [sample, workbench, bench]
    article: some
    kind: fixed
    in: bindery
    description: >-
      A buttercup, still rather greasy, and a catfish, looking furious. A card says: “Any two
      things joined. Bring both.”

  price-list:
    aliases: [list, prices]
    kind: fixed
    in: mill
    description: >-
      It says: “LETTERS SHUFFLED WHILE YOU WAIT. Lemons ground into melons. Plums into lumps. Ask
      about our points of the compass.”

  tapestry:
    kind: fixed
    in: armoury
    description: >-
      Spears bounce off a dragon in nine colours. The motto says: “No blade shall daunt her but
      one made from a WORD.”

  # The town

  wooden-b:
    name: wooden B
    aliases: [b, letter b, letter]
    in: printshop
    description: A big wooden letter, eager to be at the front of something. It floats.
    verbs: [add, attach, press, give, throw]
    uses:
      - on: oat
        in: slipway
        sets: afloat
        spends: [wooden-b, oat]
        reveals: boat
        text: You press the B to the front of the oat. There is a creak and a splash, and you are holding the rope of a boat.
        hint: The printer’s poster says what a loose letter does. What is a boat, without its B?
      - on: adder
        text: That would make it badder. It is bad enough.
      - on: oat
        in: [quay, market, stable, printshop, lane, library, square, school, garden]
        text: The oat swells and sprouts a rowlock, and you snatch the B away. Better do this at the slipway.
      - text: You try it against a few things, but none of them starts well with a B. Think of something that floats.

  oat:
    aliases: [oats, grain]
    in: stable
    description: A single oat, pointed at both ends. It looks one letter short of seaworthy.
    uses:
      - on: wooden-b
        in: slipway
        sets: afloat
        spends: [wooden-b, oat]
        reveals: boat
        text: You press the B to the front of the oat. There is a creak and a splash, and you are holding the rope of a boat.
        hint: The printer’s poster says what a loose letter does. What is a boat, without its B?
      - on: horse
        text: He has left it on purpose, for manners.
      - text: As an oat, it has its limits. It needs a letter in front, and some water to go in.
    replies:
      eat: It would not be much of a meal, and it has a great future ahead of it.

  herring:
    name: red herring
    aliases: [fish]
    in: market
    description: It is bright red, and clearly of no importance whatever.
    verbs: [throw, give]
    uses:
      - on: gull
        verbs: [give, throw, scare]
        spends: [herring, gull]
        gives: brass-l
        text: >-
          You throw the herring, and the gull follows it over the horizon, as people do. You pick
          the brass L out of the nest.
        hint: The gull won’t leave its letter unless something from the market leads it astray.
      - on: adder
        text: The adder is not so easily misled.
      - text: It leads you nowhere. It might work on somebody greedier.
    replies:
      eat, smell: It has been in the story for some time.

  gull:
    is: animal
    aliases: [seagull, bird, brass letter, l]
    kind: fixed
    in: skerry
    description: It is sitting on a brass letter L and hoping that it will hatch. It looks as if it has missed several meals.
    replies:
      take, attack, push, scare, use: The gull shows you its beak. It will move for food, and for nothing else.
      talk: It still has its one word, and uses it.

  boat:
    aliases: [rowing boat, rope]
    kind: fixed
    description: A sound little boat, and high in fibre.
    replies:
      use, go, take, row, launch, sail, push: It is ready when you are. Go east to row across.

  brass-l:
    name: brass L
    aliases: [letter l, letter, ell]
    description: Still warm from the gull. It belongs at the front of something long, with rungs.
    verbs: [add, attach, press, give, throw]
    uses:
      - on: adder
        verbs: [throw]
        sets: adder-gone
        spends: [brass-l, adder]
        gives: ladder
        text: >-
          The adder strikes, gets the L on its nose, and goes stiff and wooden from end to end. You
          pick up the ladder, which seems embarrassed.
        hint: The sign in the square says what the thing in the garden used to be.
      - text: Nothing here is missing an L. The sign in the square mentions something that is.

  adder:
    aliases: [snake, viper, serpent]
    in: garden
    description: Twelve feet long, with markings like rungs. It has clearly lost something from its front end.
    threat:
      blocks: north
      appears: >-
        An adder rears up across the path north, counting its fangs. Its bite is deadly, and it will
        bite if you pass or linger. The square is safe, to the south.
      warnings:
        - The adder puts two and two together, and looks at your ankles.
        - The adder draws back its head. Act now or go south, or your number is up.
      onPassing: full-stop
    replies:
      attack, take, push, climb, use: Not while it is spelled like that.
      talk, scare: It is deaf to everything but arithmetic.

  ladder:
    description: A good long ladder. It hisses slightly on the third rung.
    verbs: [climb, lean]
    uses:
      - in: lighthouse
        sets: climbed
        spends: [ladder, high-mirror]
        gives: mirror
        reveals: leaning-ladder
        text: You climb up and unhook the mirror, and leave the ladder for the keeper. In the glass, the LAMP is a PMAL, which luckily is not anything.
        hint: Something useful hangs out of reach in the lighthouse.
      - in: gate
        text: The wall is a good deal taller. Ladders are the first thing that walls think of.
      - text: There is nothing up there that you want. Where did you see some stairs missing?

  leaning-ladder:
    name: ladder
    kind: scenery
    description: It has found steady work, and means to stay.

  high-mirror:
    name: hand mirror
    kind: scenery
    in: lighthouse
    description: It is twelve feet above your best jump.
    replies:
      take, use: You would need a ladder.

  mirror:
    aliases: [hand mirror, looking glass, reflection]
    description: Show it a thing, and it turns the name back to front. If that spells something, the thing has to go along with it.
    verbs: [show, reflect, point]
    uses:
      - on: drawer
        verbs: [reverse, reflect]
        spends: drawer
        gives: coin
        text: You show the DRAWER to the mirror. It turns itself inside out and becomes a REWARD, and you pocket one gold coin.
        hint: The blackboard in the school explains mirrors. Try spelling the furniture backwards.
      - on: wolf
        verbs: [reverse, reflect]
        sets: flowing
        spends: wolf
        text: >-
          The WOLF leaps, sees itself, and lands as a FLOW. It pours away down the stream bed, and
          to the south the mill wheel groans and begins to turn.
        hint: The mill needs a flow of water. Read that backwards, and take the mirror upstream.
      - on: rats
        verbs: [reverse, reflect]
        spends: rats
        gives: star
        text: The RATS crowd up to admire themselves, run together, and rise as one small STAR. You catch it before it reaches the rafters.
        hint: There is something bright in the granary, if you look at it the other way round.
      - on: editor
        unless: fed
        verbs: [reverse, reflect]
        sets: fed
        gives: [pencil, word]
        text: |
          You hold the mirror to her badge. STRESSED becomes DESSERTS, and it rains trifle.
          Three helpings later she hands you her blue pencil, which strikes the first letter off things. Then she gives you the only word that the dragon missed. An editor always has the last word.
        hint: The editor in the hut wears her trouble on a badge. It would be sweeter backwards.
      - on: knight
        text: THGINK. He waits politely for you to finish. He needs editing, not reversing.
      - on: crow
        text: WORC. It doesn’t.
      - on: dragon
        text: “Nogard,” you say. “Is that what it says?” she asks, a little too quickly.
      - text: You see somebody who has been shipwrecked lately. Nothing here spells anything backwards.
    replies:
      break: You have had your seven years already.

  drawer:
    aliases: [desk]
    kind: fixed
    in: school
    description: The teacher’s drawer is stuck fast. It is labelled DRAWER, with an arrow pointing from right to left.
    replies:
      reverse, spell: You can say it backwards all you like. It needs to see for itself.
      open, pull, break, take, use: It won’t budge. Perhaps you are coming at it from the wrong end of the word.

  coin:
    name: gold coin
    aliases: [reward, money]
    description: It says “For Effort” on one side and “Could Do Better” on the other.
    verbs: [pay, spend]
    uses:
      - on: toll-box
        verbs: [pay]
        sets: paid
        spends: coin
        text: The coin rattles down, and the turnstile unfolds its arms.
        hint: Nobody leaves town without paying, and the school has been known to give rewards.
      - text: Nobody here can name a price. The toll box at the town gate is less fussy.

  toll-box:
    aliases: [toll, slot]
    kind: fixed
    in: gate
    description:
      - if: paid
        text: It has the contented look of a box that gives no change.
      - It says “One coin. Scholars may apply to the school.”
    replies:
      open, break, take, use: It takes coins, and that is the whole of its conversation.

  mayor:
    kind: scenery
    is: person
    in: quay
    description: He holds up a card. It says “Start at the print shop, north and then west. P.S. Vote for me.”
    replies:
      talk, listen: He shakes your hand, points north, and mimes a dragon. It is not a bad dragon.
    topics:
      the dragon, mountain, theft:
        - if: threshold-unlocked
          text: His card says “You got as far as her door? I always said that you would.” The ink is wet.
        - His card says “She came by night and took every word in the place. I was in the middle of one.”
      the gate, toll, valley:
        - if: paid
          text: His card says “Thank you for your contribution. It will be spent on a bigger toll box.”
        - His card says “The toll is one coin, and I never carry money. Try the school.”
      the lighthouse, boat:
        - if: afloat
          text: His card says “I name that boat after myself.”
        - His card says “Our last boat lost its B, and a horse has what was left.”
      his speech, election, vote: He has a whole pack of cards for this. You stop him at the second, which says “Furthermore”.

  fishwives:
    aliases: [fishwife, eyebrows, women]
    kind: scenery
    is: person
    in: market
    description: One has just said something unforgivable with her left eyebrow.
    replies:
      talk: Six eyebrows turn your way, and wait.
    topics:
      the gull, lighthouse, bird:
        - if: adder-gone
          text: Every eyebrow goes up at once. It is the nearest thing that they have to three cheers.
        - They point east, flap, and mime a greedy swallow. Then they all look hard at your chances with a fish.
      the herring, fish:
        - carrying: herring
          text: They wave away your money. It has never led to anything, they seem to say, but it may lead something.
        - They shrug. It was the only one that they couldn’t sell, since nobody could keep their mind on it.
      the mayor, gossip: It takes them four eyebrows and a haddock, and you will never look at him in the same way again.

  horse:
    is: animal
    aliases: [carthorse]
    kind: scenery
    in: stable
    description: He is the only one in town who has not noticed any difference.
    replies:
      talk, ride, take: He can’t even say neigh, but he makes it clear.

  librarian:
    kind: scenery
    is: person
    in: library
    description: She has lost “shush”, and has not needed it once.
    replies:
      talk, shout: She taps the complaints book, and gives you a look that needs no words.
    topics:
      the dragon, complaints, theft:
        - if: returns-box-open
          text: She reads the dragon’s ticket twice. Then she writes “Tell her that there are no fines”, and has to take off her glasses.
        - She writes “Came every Tuesday. Never turned a page the right way. Never asked for help.”
      the stacks, light, dark, basement:
        - unless: trusted
          sets: trusted
          gives: bookworm
          text: She looks you over for signs of jam. Then she hands you a glow-worm in a jar, stamped to be back in three weeks.
        - She writes “West, and down. Look in the returns box. Do not feed the worm.”
      the silence, quiet: She writes “Do hurry with the words”, and then, smaller, “but not very much.”

  bookworm:
    name: glow-worm
    aliases: [worm, jar, light]
    light: true
    description: It has eaten its way through the encyclopedia, and is extremely bright.

  returns-box:
    in: stacks
    description: A tin box marked RETURNS, with a claw mark on the lid.
    container:
      opens: The lid comes up with a sigh of warm air.
      holds: ticket

  ticket:
    name: library ticket
    description: It is scorched at the edges, and signed with a very careful X. One book is out, three hundred years overdue.

  crier:
    is: person
    name: town crier
    kind: scenery
    in: square
    description: He has a bell, a fine pair of lungs, and nothing to put in them.
    replies:
      talk, hug: He opens his mouth, thinks, and rings his bell sadly.

  sea:
    aliases: [water, ocean, harbour, waves]
    kind: scenery
    in: [quay, slipway, skerry]
    description: It is pretending that you two have never met.
    replies:
      swim, drink, go: Not again.

  # The valley

  wolf:
    in: stream
    description: Grey, rippling and oddly wet. It runs on the spot, always downhill, like something that has been put in backwards.
    threat:
      blocks: east
      appears: >-
        A wolf rises, dripping, from the dry mud, and bars the way east. It will eat you if you pass
        it or stay long. You can still go south or west.
      warnings:
        - The wolf circles closer. What big teeth it has. This is a moment for reflection.
        - The wolf crouches to spring. Act now, or get away south or west.
      onPassing: full-stop
    replies:
      attack, push, take, use: Your hand goes in up to the wrist and comes out wet. The teeth look solid enough.
      talk, shout, scare: You cry “Wolf!” Nobody comes. You have heard of this happening.

  thorn:
    in: orchard
    description: T, H, O, R, N. Five good letters, in a painful order. However you put it down, it swings round to point at the mountain.
    uses:
      - on: hopper
        if: flowing
        verbs: [fill]
        spends: thorn
        gives: sack
        text: The millstones chew the THORN and shuffle the bits. Down the chute comes a sack of fresh NORTH, very cold.
        hint: The wood has lost its north. The orchard has the same five letters, and the mill can shuffle them.
      - on: hopper
        unless: flowing
        text: The right idea, but the mill is not turning. It needs water first.
      - on: wolf
        text: That is lions, and you are meant to take it out.
      - in: wood
        text: These are the right letters, in the wrong order. They need milling.
      - text: Ouch. There must be a better way to arrange it.
    verbs: [grind, shuffle]

  hopper:
    aliases: [millstones, chute, mill]
    kind: fixed
    in: mill
    description: Things go in at the top, and come out at the bottom with the same letters in a new order.
    replies:
      use, fill, go: You would come out as a YUO. Use something smaller, with better letters.

  sack:
    aliases: [bag]
    description: Stoneground north, with frost on the string. It would be wasted anywhere that has one already.
    verbs: [open, empty, untie]
    uses:
      - in: wood
        sets: north-back
        spends: sack
        text: You shake out the sack. North rolls away between the pines and settles in its old place, with a track up the middle.
        hint: One place in the valley is short of a direction.
      - text: There is a north here already. Two would only confuse the geese.

  glue:
    name: glue pot
    aliases: [paste, brush]
    in: bindery
    description: The label says “Compound Glue. Makes two short words into one long one.” There is enough for one job.
    verbs: [glue]
    uses:
      - on: crow
        with: soap
        verbs: [glue, join, tie]
        spends: [glue, soap, crow]
        gives: crowbar
        text: A dab on the CROW, a dab on the BAR, and you are holding a crowbar. It is the cleanest one you ever saw.
        hint: The granary door calls for a tool with two halves. One is in the field, and the other in the wash house.
      - on: crow
        text: The crow is willing, but it is only half of a tool. You need a bar, of any kind.
      - on: wolf
        text: The only thing here to stick it to is you.
      - text: You need two things that make one word. A bird and a bar, for instance.
    replies:
      eat, drink, smell: You are the only one left who can talk. Let us keep it that way.

  soap:
    name: bar of soap
    aliases: [bar, soap]
    in: wash-house
    description: Most of the soap has worn away. What is left is mainly bar.
    verbs: [wash]
    uses:
      - on: crow
        with: glue
        verbs: [glue, join, tie]
        spends: [glue, soap, crow]
        gives: crowbar
        text: A dab on the CROW, a dab on the BAR, and you are holding a crowbar. It is the cleanest one you ever saw.
        hint: The granary door calls for a tool with two halves. One is in the field, and the other in the wash house.
      - on: crow
        text: Crow, bar. They nearly hold, and slide apart. The bookbinder would have something for that.
      - on: granary-door
        unless: prised
        text: It is a bar, but only the second half of the kind you need.
      - text: You wash behind your ears. Heroes so seldom do.
    replies:
      eat: You haven’t said anything that bad.

  crow:
    is: animal
    aliases: [bird]
    kind: fixed
    in: field
    description: A stiff, iron-black bird with a hooked beak. It has always felt that it was the first half of something.
    replies:
      take, use, scare, attack: It hops just out of reach. Whatever you have in mind, bring it here.
      talk: It has lost its caws, and is looking for a new one.

  crowbar:
    description: Iron, with a beady eye at one end and a scent of lavender at the other.
    uses:
      - on: granary-door
        verbs: [open, break]
        sets: prised
        spends: crowbar
        text: The nails shriek and the door gives. So does the glue, and a very clean crow flies off with the soap.
        hint: Something is nailed shut at the mill.
      - on: knight
        text: He is not a tin. Or if he is, he is a tin with an axe.
      - text: Nothing here is nailed shut. The granary by the mill is.

  granary-door:
    aliases: [nails, granary]
    kind: fixed
    in: mill
    description:
      - if: prised
        text: It hangs open, with its nails sticking out in surprise.
      - Nailed shut. Something behind it squeaks and, now and then, twinkles.
    replies:
      open, break, pull, push, use:
        - if: prised
          text: It is as open as it will ever be. Go east.
        - Fingers won’t do it. You need a crowbar, even if you have to make one.

  rats:
    is: animal
    aliases: [rat]
    article: some
    kind: fixed
    in: granary
    description: They are all running backwards, and there is a twinkle in their eyes.
    replies:
      take, attack, scare, use: They scatter, tails first. On reflection, they could be something brighter.

  star:
    description: About the size of a plum, with a trace of whiskers. It is wasted in daylight.
    verbs: [hang, throw]
    uses:
      - on: night
        sets: starlit
        spends: [star, night]
        reveals: starlight
        text: You reach up and hang the star on the night. It gives a squeak of joy, and lights the bridge from end to end.
        hint: The night on the porch is too dark to cross. It has nothing shining in it.
      - on: knight
        text: Right sound, wrong spelling. He would have to lose a letter first.
      - text: It twinkles politely. It is waiting for night.
    replies:
      wish: You wish for a night to hang it in.

  # The mountain

  editor:
    is: person
    aliases: [badge, woman]
    kind: fixed
    in: hut
    description:
      - if: fed
        text: She is lying back with a spoon, letting a spelling mistake go by.
      - She grips a blue pencil in one fist and her hair in the other. Her badge says STRESSED, and she has had no pudding for weeks.
    replies:
      talk, use, take:
        - if: fed
          text: She writes “Knight is too long. Cut the start.” Then she adds “Ask yourself why a dragon would steal only SPOKEN words.”
        - She points at her badge, and crosses out your question.

  pencil:
    name: blue pencil
    description: It strikes the first letter off a thing, as long as what is left makes sense.
    verbs: [edit, write]
    uses:
      - on: knight
        verbs: [edit, cut, attack, erase, delete, cross out, strike out]
        sets: night-fallen
        spends: knight
        reveals: night
        text: You duck under the axe and strike out the K. Night falls, with a tremendous clatter.
        hint: The knight has a letter that he never uses. An editor would cut it.
      - on: clock
        verbs: [edit, cut, attack, erase, delete, cross out, strike out]
        sets: clock-struck
        spends: clock
        text: For once, the clock is struck. The C rolls away and leaves a small lock, which scuttles off north to look for a door.
        hint: The thing that blocks the gallery would be much smaller without its first letter.
      - on: spear
        verbs: [edit, cut, attack, erase, delete, cross out, strike out]
        spends: spear
        gives: silver-s
        text: You strike the S off the spear, and catch it as it falls. That leaves a pear, which you eat. It has been a long day.
        hint: The tapestry calls for a blade made from a word. The armoury has the letter that it lacks.
      - on: broom
        in: passage
        verbs: [edit, cut, attack, erase, delete, cross out, strike out]
        sets: room-made
        spends: broom
        text: You hang the broom on the hook and strike out the B. The wall takes a deep breath, and there is a room to the west.
        hint: The blind passage ought to have a room. There is one in the scullery, with a letter in front.
      - on: bramble
        verbs: [edit, cut, attack, erase, delete, cross out, strike out]
        spends: bramble
        gives: primer
        text: You strike out the B, and the bramble goes off on a ramble. You pick up what it was hiding, which is a child’s primer.
        hint: Something is hidden in the secret room. Without its first letter, what hides it would wander off.
      - on: dragon
        text: A ragon is not anything. She is, and she is watching the pencil with something like envy.
      - on: broom
        text: There is no room for a room here. Find a place that is missing one.
      - text: You look for something to cut, but everything here needs its first letter.

  word:
    name: last word
    aliases: [promise]
    article: the
    description: Small, warm and now yours. You could give your word to somebody, or put a letter in front and give it an edge.
    verbs: [give, promise]
    uses:
      - on: dragon
        if: confessed
        unless: offered
        verbs: [teach, agree]
        sets: offered
        text: >-
          “You would?” she says. “It could take years. I am very bad at it. Do you really
          promise?” Say yes, and the story ends here.
        hint: The dragon needs a teacher, and you have one word to promise with.
      - on: dragon
        if: offered
        verbs: [teach, agree]
        ends: teacher
        text: You give the dragon your word. It is the first one that she has ever been given, and she holds it very carefully.
        hint: She has asked you a question, and is waiting for your word.
      - on: dragon
        text: “Your word on what?” she says. “You don’t know the first thing about me.” Show her that you do. Her secret lies past the blind passage.
      - on: knight
        text: He is not a man you can have a word with.
      - text: It is the last one. Save it for the dragon.

  knight:
    is: person
    aliases: [axe, armour, guard, k]
    in: porch
    description: Pitch black from head to foot, with a moon on his shield. Only the K on his helmet keeps him upright.
    threat:
      blocks: north
      appears: >-
        A silent knight steps onto the bridge and raises his axe. He will halve you if you go north,
        or if you stay. The pass is safe, to the south.
      warnings:
        - The knight measures you with his thumb, to find the middle.
        - The axe is at the top of its swing. Cut him short now, or go south.
      onPassing: full-stop
    replies:
      attack, push, take, use: He has done this before, and you haven’t. The pen is said to be mightier. So is the pencil.
      talk, scare: He is as silent as his first letter.

  night:
    aliases: [dark, darkness, sky]
    kind: scenery
    description: About ten feet across, and without a single star.

  starlight:
    aliases: [star, night]
    kind: scenery
    description: It twinkles down at you, and washes its whiskers.

  clock:
    aliases: [c]
    kind: fixed
    in: gallery
    description: It weighs nine tons, and is about one letter fast.
    replies:
      open, turn, wind, break, attack, push, climb, take, use: It ticks you off. It needs correcting, by somebody with a pencil.

  spear:
    kind: fixed
    in: armoury
    description: It is bent from being tried on a dragon. The silver S at its tip is loose, and the rest looks strangely ripe.
    replies:
      take, pull, use: It is chained to the wall, and it didn’t work last time. Only its first letter is worth having.

  silver-s:
    name: silver S
    aliases: [letter, silver letter, ess]
    description: Sharp at both ends. It would turn a word into a weapon.
    verbs: [add, attach, press, give, throw]
    uses:
      - on: word
        unless: weighed
        sets: weighed
        text: >-
          You hold the S near the word, which begins to grow an edge. A sword would win, but you
          could never give your word to anybody afterwards. Use the S again if that is the ending
          you want.
        hint: The tapestry says what the dragon fears. Put a letter in front of your word.
      - on: word
        if: weighed
        spends: [silver-s, word]
        gives: sword
        text: The S clicks home, and you are holding a sword. It feels heavier than the word did.
        hint: You have weighed it up. The letter and the word are ready to be joined.
      - text: It makes things plural at one end and dangerous at the other. It is looking for a word.

  sword:
    aliases: [blade]
    description: It is as sharp as the worst thing you ever said. No dragon could stand it.
    verbs: [swing, draw]
    uses:
      - on: dragon
        unless: drawn
        verbs: [attack, scare]
        sets: drawn
        text: >-
          You draw the sword, and the dragon lowers her newspaper. “Oh,” she says. “One of those.”
          One more stroke will drive her out, and end the story.
        hint: You have the one blade that the dragon fears.
      - on: dragon
        if: drawn
        verbs: [attack, scare]
        ends: hero
        text: You raise the sword, and it makes one cutting remark. The dragon, who has shrugged off nine hundred spears, flinches.
        hint: The sword is drawn, and there is only one thing left to do with it.
      - text: It is meant for the dragon. Anybody else would never get over it.

  broom:
    in: scullery
    description: It is much bigger on the inside, and if you put your ear to it you can hear a floor creak.
    verbs: [sweep, hang]
    uses:
      - in: passage
        text: It fits the hook exactly. Now if only somebody would strike out that B.
      - text: You sweep a little. Something inside the broom slides about, like furniture.
    replies:
      ride, fly: This is not that kind of story.

  bramble:
    aliases: [brambles, thorns, b]
    kind: fixed
    in: nook
    description: It has been planted on top of a small book. It looks restless, as if it would love a long country walk.
    replies:
      take, pull, push, cut, attack, use: It is all thorns. Only its first letter holds it down.

  primer:
    aliases: [book, abc]
    verbs: [show, give]
    description: “My First ABC”, worn to rags on page one. Somebody has been stuck there for three hundred years, with nobody to ask.
    uses:
      - on: dragon
        sets: confessed
        text: |
          You show her the primer. She goes red to the tail.
          “I thought that if I had all the words,” she says, “one of them would tell me how to read. I don’t suppose anybody would teach me. Not so as to give their word on it.”
        hint: The dragon has a secret, and you have found the book that proves it.
      - on: dragon
        text: She has seen it, thank you. What she needs now is somebody’s word.
      - text: A is for Apple. You knew that, but only because somebody once sat down and told you.

  dragon:
    aliases: [wyrm]
    is: person
    kind: fixed
    in: lair
    description: Sixty feet long, and curled round the hoard with a newspaper. It is upside down. She looks more lonely than hungry.
    replies:
      talk, use: “Go away,” she says, in the mayor’s voice. “I am reading.” She turns a page, the wrong way.
      attack, push, scare: She doesn’t even notice. Only one weapon can hurt her, and the tapestry in the armoury shows it.
      take: You and whose crane?
      teach:
        - unless: confessed
          text: “Teach me? Teach me what?” she says, much too quickly. She will never admit it without proof.
    topics:
      the words, hoard, theft:
        - if: confessed
          text: “I tried every one of them,” she says. “None of them says how it is done.”
        - “They are mine,” she says, in a fishwife’s voice. “I am keeping them for when I need them.”
      her newspaper, paper, news:
        - if: confessed
          text: “I like the crossword,” she says. “It has such nice squares.”
        - “Shocking,” she says. “Shocking, all of it.” She is looking at an advertisement for socks.
      reading, books, school:
        - if: confessed
          text: “I can do A,” she says. “Most of A. If somebody gave me their word, I might try B.”
        - “I read all the time,” she says. “I have read some things twice.” Smoke comes out of one ear.
      the library, librarian, ticket:
        - carrying: ticket
          text: She sees the ticket, and goes very still. “I meant to bring it back,” she says. “I hadn’t finished it.”
        - “Never heard of it,” she says. “It is closed on Mondays, anyway.”

endings:
  hero:
    outcome: won
    text: |
      She goes out through the roof, and the words pour down the mountain like starlings. By the time you reach the town, everybody is talking and nobody is listening, just like the old days.
      They put up a statue of you. It is only now and then, on still nights, that you wonder what she wanted them for.
  teacher:
    outcome: won
    text: |
      She flies the words home herself, and keeps back only “sorry”, until she has used it on everybody.
      Lessons are at nine, in the square, since she does not fit in the school. By spring she has reached Z. By summer she has a library card, and the town has found out what she did: that a hoard of words is the only kind that grows when you give it away.
  full-stop:
    outcome: lost
    text: >-
      You were warned, and it is just as quick as promised. You think of some splendid last words,
      but your sentence has come to a full stop.
