# The voice is a hushed, awed nature documentary’s, whose narrator is watching you.

start: shallows
ways:
  - From here, you may glide $ways.
  - We wait to see whether you will venture $ways.
  - Instinct draws you $ways.
replies:
  shout, sing: The octopus has no voice. You turn, instead, a very loud orange.
  talk: The narrator, who is not allowed to interfere, pretends not to have noticed.
  listen: The reef crackles with ten thousand shrimps. And, very faintly, a man whispering.
  jump, dance: All eight arms, and no two in agreement. This display has never been filmed before.
  swim: You do, backwards, as your kind always has. It remains only to choose a direction.
  hide, camouflage, blend in: You become a rock. It is a flawless performance, and it gets you precisely as far as a rock.
  ink, squirt, squirt ink, spray ink, shoot ink, release ink, use ink: A small dark cloud. It solves nothing, but you seem to feel better.
  smell: You smell with your arms. All eight report the sea.
  think, pray: You have nine brains, and we watch as they form a committee.
  wave: You wave, arm by arm. The crew, against all its training, waves back.
  change colour, change color: Red, then mauve, then gravel. You are the same octopus, but refreshed.

goals:
  home:
    title: A Teapot of One’s Own
    summary: A small octopus must furnish a home before nightfall. We shall be watching.
    intro: |
      Dawn, on the reef. And here, no bigger than a plum, is one of the cleverest animals in the sea. It is you.
      You have found the perfect home, a teapot. But last night’s storm has strewn your belongings far and wide. You must now find the teapot’s lid and your treasured blue marble, and carry them to the Sheltered Nook. No octopus will move in without a door, and something to look at.
    in: nook
    before: And there, on the sand, stands the teapot. It is still vacant.
    things:
      teapot:
        aliases: pot, home, den, spout
        kind: scenery
        in: here
        description: One room, with a spout. It lacks only a door and an ornament.
        replies:
          enter, climb: You try it for size. But it will not be home until the lid and the marble are in place.
      lid:
        name: teapot lid
        aliases: lid
        in: anywhere
        verbs: put, place
        description: White china, with a knob. To us, a lid. To you, a front door.
        uses:
          - on: teapot
            with: marble
            verbs: [close, furnish, enter, cover]
            ends: won
            text: First the marble goes in. Then, one at a time, eight arms. The last of them draws the lid shut.
            hint: The lid and the marble belong with the teapot, in the Sheltered Nook.
          - on: teapot
            text: A door, but nothing to look at. You will not settle without the marble.
      marble:
        name: blue marble
        in: anywhere
        verbs: put, place
        description: It does nothing whatever. You have been observed gazing at it for six hours.
        uses:
          - on: teapot
            with: lid
            verbs: [furnish]
            ends: won
            text: First the marble goes in. Then, one at a time, eight arms. The last of them draws the lid shut.
            hint: The lid and the marble belong with the teapot, in the Sheltered Nook.
          - on: teapot
            text: Leave such a treasure in a house with no door? You will need the lid as well.
    ending: Night falls, and the great hunters pass overhead, seeing only a teapot. But look closely. From the tip of the spout, one small arm is waving. We like to think that it is at us.

  moon:
    title: The Night of the Small Moon
    summary: The coral spawns once a year, at the full moon. Tonight it is cloudy.
    intro: |
      On just one night of the year, at the sight of the full moon, the whole reef spawns. Tonight is that night. And it is cloudy.
      But one small octopus appears to have had an idea. The tides have scattered all manner of human things down here, and among them are a golf ball and a glow stick. You must find both, and raise a moon of your own on the Pinnacle.
    in: pinnacle
    before: At the very tip of the spire is a ledge, which can be seen from the whole reef.
    things:
      ledge:
        aliases: tip, pinnacle, top, moon
        kind: scenery
        in: here
        description: Something round and white, set here and lit from below, might just be believed.
      golf-ball:
        aliases: ball
        in: anywhere
        verbs: raise, hang, put, place, lift
        description: Round, white and covered in craters. The resemblance is extraordinary.
        uses:
          - on: ledge
            with: glow-stick
            verbs: [light, make]
            ends: won
            text: With four arms you lift the ball. With two you crack the glow stick beneath it. With the others, remarkably, you make it rise slowly.
            hint: The golf ball and the glow stick would make a moon, on the Pinnacle.
          - on: ledge
            text: A new moon, at best. To be full, it needs the glow stick.
      glow-stick:
        aliases: glowstick
        in: anywhere
        verbs: crack, light, snap, bend
        description: Dropped by a diver. Crack it, and it will shine for one night only.
        uses:
          - on: ledge
            with: golf-ball
            ends: won
            text: With four arms you lift the ball. With two you crack the glow stick beneath it. With the others, remarkably, you make it rise slowly.
            hint: The golf ball and the glow stick would make a moon, on the Pinnacle.
          - on: ledge
            text: No coral will believe in a long, thin moon. It needs the golf ball to shine on.
          - text: It will shine only once. Wisely, you save it for the Pinnacle.
    ending: A pause. And then, from every branch, a blizzard of pink, falling upwards. A thousand years from now there will be a new reef, miles long, and it will owe everything to somebody’s very bad shot.

  film:
    title: Never Before Filmed
    summary: The film crew has dropped its camera. Only the wildlife can help.
    intro: |
      It is the first rule of our profession that we never interfere with nature. There is no rule, however, against nature interfering with us. Our cameraman has dropped the camera, and the current has carried off two rather important parts.
      You are a small octopus, and our only hope. Find the lens and the battery, and fit them to the camera at the Film Crew’s Hide. Do try to act naturally.
    in: crew-hide
    before: The camera lies on the sand, missing the greatest story of its life.
    things:
      camera:
        aliases: sockets, socket
        kind: scenery
        in: here
        description: It has one round socket and one square. You have solved harder problems to get at a prawn.
        replies:
          film, turn on: Nothing. It needs its lens and its battery.
      lens:
        in: anywhere
        verbs: attach, screw, return, fit
        description: You peer into it, and a vast and noble eye peers back. It is a moment of real connection.
        uses:
          - on: camera
            with: battery
            verbs: [fix, start]
            ends: won
            text: In goes the battery. On goes the lens. It takes you four seconds, and the cameraman, who went on a course, looks away.
            hint: The camera at the Film Crew’s Hide needs its lens and its battery.
          - on: camera
            text: It would fit. But without the battery, nothing will stir.
      battery:
        in: anywhere
        verbs: attach, return, fit
        description: Square, sealed and waterproof. You have tasted it with every arm, to be sure.
        uses:
          - on: camera
            with: lens
            verbs: [fix, start]
            ends: won
            text: In goes the battery. On goes the lens. It takes you four seconds, and the cameraman, who went on a course, looks away.
            hint: The camera at the Film Crew’s Hide needs its lens and its battery.
          - on: camera
            text: It would run, and see nothing. The lens is needed too.
    ending: And then, astonishingly, you turn the camera round. The result, fifty minutes on a large, clumsy mammal that blows bubbles and whispers, wins every award there is. I am told that I come across as shy.

rooms:
  shallows:
    name: Sunlit Shallows
    description: Sunlight ripples over the sand. Here, remarkably, you ripple to match.
    scenery:
      sand: Much of it has been through a parrotfish. We do not dwell on this.
      sunlight, light, sun: It has travelled ninety-three million miles, to land on you.
  nook:
    name: Sheltered Nook
    description: Between two boulders, the water is perfectly still. Places like this seldom come on the market.
    scenery:
      boulders, boulder: They have been neighbours for nine thousand years, and there has never been a cross word.
      sand: Level, well drained by local standards, and included in the price.
  pinnacle:
    name: Pinnacle
    description: A spire of rock rises from the reef. All around it, a billion tiny mouths are waiting.
    scenery:
      mouths, coral, reef: Coral has no eyes to speak of. On this, everything depends.
      spire, rock: It is eleven feet high. For you, this is Everest.
  crew-hide:
    name: Film Crew’s Hide
    description: Here, disguised as a rock, is our crew. You have been kind enough never to mention it.
    scenery:
      crew, rock, cameraman, flippers: It is the only rock on the reef with six flippers.
      sand: We brought it with us. The real sand did not look right.
  barrens:
    name: Stony Barrens
    description: Every scrap of weed here has been grazed away. And yet even in this desolate place there is life. It is you.
    scenery:
      stones, stone, rock, barrens: Licked clean, daily, for a thousand years.
  station:
    name: Cleaning Station
    description: Here, by ancient agreement, nobody eats anybody. It is the only queue in the natural world.
    scenery:
      snappers, snapper, ray: None of them will say who was first. All of them know.
      queue: Two snappers and a ray. They have been waiting so long that they have begun to nod to each other.
  meadow:
    name: Seagrass Meadow
    description: The seagrass sways. In it a seahorse, the slowest fish alive, is hurrying home.
    scenery:
      seahorse: We filmed him leaving in March.
      seagrass, grass: It has no idea that it is under water, and flowers every spring.
  sponges:
    name: Sponge Garden
    description: These sponges are animals. Our crew has watched them for three years, and is prepared to take it on trust.
    scenery:
      sponges, sponge: There. No. No, that was the current.
  lagoon:
    name: Lagoon
    description: In these warm, calm waters a sea cucumber is crossing the sand. We shall return to that story if it develops.
    scenery:
      cucumber, sea cucumber, sand: It has not developed.
  fans:
    name: Sea Fan Grove
    description: Purple sea fans wave in the current. Touchingly, you wave back. It takes some time.
    scenery:
      fans, fan, sea fans: They do this to everyone. We have not had the heart to tell you.
    replies:
      wave: They wave back. You are having a wonderful day.
  cabin:
    name: Captain’s Cabin
    description: The captain of this wreck rowed safely away a century ago. His bath, for the first time, is always full.
    scenery:
      goby, plughole: He has not yet given the order to abandon bath.
      bath: A small goby lives in the plughole, and is in command.
  drop-off:
    name: Drop-Off
    description: Here the reef ends, and the blue goes down for two miles. You hold on with three more arms than usual.
    scenery:
      blue, deep, reef, edge: We know less about it than about the moon. You seem content to leave it so.
  ballroom:
    name: Sunken Ballroom
    description: Once, people danced here with only two legs each. You pause, as if in pity.
    scenery:
      prawns, prawn: Ten legs each, and not one of them has been trodden on.
      ballroom, floor: The last waltz is still going on, among the prawns.
    replies:
      dance, waltz: You waltz, and are your own four couples. The prawns make room.
  purser:
    name: Purser’s Office
    description: In this corner of the wreck, barnacles fill every pigeonhole. They have never been so well organised.
    scenery:
      barnacles, barnacle, pigeonholes, pigeonhole: Each spends its life glued down by the head, kicking. Many office workers will understand.
  deck:
    name: Promenade Deck
    description: Along the deck of the wreck, the chairs are still set out. On each, a flatfish is doing what it does best.
    scenery:
      chairs, chair, flatfish: Some have been here since dawn, to be sure of a place.
  anchor:
    name: Old Anchor
    description: This anchor has held fast for a hundred years. Nobody has told it about the ship.
    scenery:
      anchor: Such devotion is rare, even among ironwork.
  galley:
    name: Ship’s Galley
    description: A lobster has made his home in the largest saucepan. Nature has no sense of irony, and he is very happy.
    scenery:
      lobster, saucepan, pan: He has often wondered what the place was for.
      motto, wall: “Stir a thing well, and its letters change places.” The cook, it seems, meant it.
  kelp:
    name: Kelp Forest
    description: The kelp grows two feet a day. If we are very quiet, we may hear it.
    scenery:
      kelp, forest: It is already taller than when you began looking.
    replies:
      listen: A faint, green creak. That was another inch.
  grotto:
    name: Blue Grotto
    description: In this cave, everything is blue. Within a second, astonishingly, so are you.
    scenery:
      cave, grotto, walls: We have lost you. No, there. The part of the wall that is looking at us.
  survey:
    name: Survey Site
    description: Scientists have divided the sea floor here into squares of string. Each night, you move one.
    scenery:
      string, squares, square: It has led to three books, and a bitter quarrel.

puzzles:
  urchins-crossed:
    kind: gate
    in: barrens
    before: A low tunnel leads $way. It is carpeted with sea urchins.
    after: Through the low tunnel runs a path of flattened urchins, unhurt but thoughtful.
    refusal: The tunnel is too low for swimming. You must walk, over spines, on eight soft tips. Every one of them will need armour.
    things:
      urchins:
        name: sea urchins
        article: some
        aliases: urchin, urchins, spines, tunnel, path
        kind: scenery
        in: here
        description:
          - if: urchins-crossed
            text: Their spines are combed flat, and eight of them now wear small steel hats.
          - There is no room to swim above them. An animal might tiptoe across, if it had a hard little boot for every arm.
      thimbles:
        name: set of thimbles
        aliases: thimbles, thimble, boots
        in: anywhere
        verbs: wear
        description: Small, steel and proof against any needle. By an extraordinary chance, there are eight.
        uses:
          - on: urchins
            verbs: [cross, flatten, tiptoe]
            sets: urchins-crossed
            spends: thimbles
            text: You put on the thimbles and tiptoe up and down, clicking, until the spines lie flat. Then you leave them to the urchins, who love a hat.
            hint: The urchins could be walked on, with something hard on the tip of each arm.
          - text: You try them on, and tap a little. But they are for prickly ground, and you take them off again.
    decoys:
      clogs:
        name: pair of doll’s clogs
        aliases: clogs, clog, shoes
        in: anywhere
        verbs: wear
        description: Tiny, hard and beautifully made. There are two.
        uses:
          - on: urchins
            unless: urchins-crossed
            text: Two arms would be perfectly safe. We watch as you count the others.
          - text: They fit. But six arms are left out, and there is ill feeling.

  grouper-brushed:
    kind: gate
    in: station
    before: A giant grouper plugs the arch to the $way, with his mouth wide open. The cleaner fish has not come in today.
    after: The giant grouper hangs beside the arch, smiling at everything.
    refusal: He fills the arch exactly. And he will not move until somebody has seen to his teeth.
    things:
      grouper:
        name: giant grouper
        aliases: fish, teeth, tooth, mouth, arch
        is: animal
        kind: scenery
        in: here
        description:
          - if: grouper-brushed
            text: He has been asked to come back in six months.
          - He has four hundred teeth, and something is stuck between all of them. It is a job for bristles.
        replies:
          clean, brush, scrub:
            - if: grouper-brushed
              text: They have never been cleaner.
            - Just what he came for. But suckers will not do it. You need bristles.
          push, pull, scare, talk:
            - if: grouper-brushed
              text: He only smiles. He is getting his money’s worth.
            - He is nine hundred times your weight, and he has an appointment.
      toothbrush:
        aliases: brush, bristles
        in: anywhere
        verbs: brush, scrub, give, clean
        description: Humans use these twice a day, or say that they do.
        uses:
          - on: grouper
            verbs: [clean, brush, scrub]
            sets: grouper-brushed
            spends: toothbrush
            text: You climb inside, and scrub until the toothbrush is worn to nothing. The grouper rinses, with the sea, and backs out of the arch.
            hint: The grouper is waiting to have his teeth cleaned.
          - text: You have a beak, and not one tooth. It must be meant for somebody else.
    decoys:
      false-teeth:
        name: set of dentures
        aliases: dentures, false teeth
        in: anywhere
        description: Lost over the side of a ferry, in the middle of a laugh.
        uses:
          - on: grouper
            unless: grouper-brushed
            text: He has teeth enough. What he wants is to have them cleaned.

  damsel-lured:
    kind: gate
    in: meadow
    before: A damselfish guards her tiny lawn, in the only gap to the $way. She is three inches long, and has driven off sharks.
    after: The tiny lawn lies unguarded. Its owner is still on her way to the rubbish heap.
    refusal: She butts you firmly off the lawn. Only one thing will make her leave it. If a strange plant appears there, she must carry it far away.
    things:
      damselfish:
        aliases: damsel, fish, lawn, gap
        is: animal
        kind: scenery
        in: here
        description: She is one of the few fish that garden. The local weeds know better. But if a strange plant appeared in her lawn, she would carry it miles.
        replies:
          push, attack, scare, talk: She has seen off our cameraman twice, and he is still not himself.
      lawn:
        name: tiny lawn
        aliases: lawn, gap
        kind: scenery
        description: It has stripes. Nobody knows how she does it.
      fern:
        name: plastic fern
        aliases: fern, plant, weed
        in: anywhere
        verbs: plant, give, show, throw, bury, put, place, drop
        description: It began life in a goldfish bowl. Nothing like it has ever grown here, or anywhere.
        uses:
          - on: damselfish
            verbs: [distract, lure]
            sets: damsel-lured
            spends: [fern, damselfish]
            reveals: lawn
            text: You plant the fern in the very middle of the lawn. She stares. Then she takes it by the stalk and sets off, rigid with fury, for the horizon.
            hint: The damselfish would leave her lawn to get rid of a strange plant.
    decoys:
      gnome:
        name: china gnome
        in: anywhere
        description: He is two inches tall, and is fishing. Down here, it is thought to be in poor taste.
        uses:
          - on: damselfish
            text: To our dismay, she likes the look of him. It is plants that she cannot bear.

  crab-dressed:
    kind: keeper
    in: sponges
    before: A decorator crab is parading up and down, wearing $aPrize as a hat.
    after: The decorator crab is parading in his feathers, and pretending not to see us.
    withheld: He holds his hat on with both claws. He will give it up only for a finer one, and this season, it is feathers.
    things:
      crab:
        name: decorator crab
        aliases: hat, claws
        is: animal
        kind: scenery
        in: here
        description:
          - if: crab-dressed
            text: The purpose of the costume, scientists believe, is to avoid attention.
          - He dresses in whatever he finds, and will always swap for something finer. He once saw a gull from below, and has longed for feathers ever since.
        replies:
          talk:
            - if: crab-dressed
              text: He no longer speaks to animals without feathers.
            - He glances at your bare head, and then, wistfully, up towards the gulls.
      plumes:
        name: feathers
        article: some
        aliases: shuttlecock
        kind: scenery
        description: He wears them slightly over one eye.
      shuttlecock:
        aliases: feathers, shuttle
        in: anywhere
        verbs: give, show, swap, trade
        description: A crown of sixteen white feathers. It migrated here from a cruise ship.
        uses:
          - on: crab
            verbs: [swap, trade, dress]
            sets: crab-dressed
            spends: shuttlecock
            reveals: plumes
            text: You hold out the shuttlecock. The crab goes quite still. Then he crowns himself, and hands you $thePrize like something from last year.
            hint: The crab would swap his hat for one with feathers.
        replies:
          wear: It is not really you. But somebody on this reef is longing for it.
    decoys:
      bottle-top:
        aliases: cap, bottle cap
        in: anywhere
        description: Red, with a crinkled brim. It would make a sensible, everyday hat.
        uses:
          - on: crab
            unless: crab-dressed
            text: He looks it over for feathers, and then he looks at you. It is a devastating display.

  clam-propped:
    kind: keeper
    in: lagoon
    before: A giant clam lies open, with $aPrize just inside.
    after: The giant clam lies propped open, with the air of having been interrupted.
    withheld: You reach, and the clam slams. Slowly, it opens again. Something long and very stout must be wedged in there first.
    things:
      clam:
        name: giant clam
        aliases: shell, jaws, mouth
        is: animal
        kind: scenery
        in: here
        description:
          - if: clam-propped
            text: It is quite unharmed, and will spit the thing out by Thursday.
          - It has one idea, which is to shut. Anything slender would snap. It would take a prop as thick as a man’s arm.
        replies:
          open, close, push, pull:
            - if: clam-propped
              text: It is open, and has no say in the matter.
            - It will open by itself. To keep it so, you need a stout prop.
      wedged-pin:
        name: wedged rolling pin
        aliases: pin, rolling pin
        kind: scenery
        description: It creaks a little, but it has faced worse pastry.
      rolling-pin:
        aliases: pin
        in: elsewhere
        verbs: wedge, jam, prop, put, place, stand, roll
        description: Waterlogged oak, and as thick as a man’s arm. Nothing has ever been known to squash it. It will have to be rolled.
        uses:
          - on: clam
            verbs: [wedge, jam, prop, wedge open, jam open, prop open, open, block]
            sets: clam-propped
            spends: rolling-pin
            reveals: wedged-pin
            text: You stand the rolling pin in the clam, which slams, and finds that it has not. One arm strolls in, and returns with $thePrize.
            hint: The clam could not shut with something stout wedged in it.
          - on: bell
            unless: school-dismissed
            text: It thuds into the weed, and there is no room to swing it inside. Something must hang from the hook.
          - on: coral
            text: That is for flattening. You need something that was made to stir.
    decoys:
      straw:
        name: drinking straw
        in: anywhere
        description: It is long, certainly. It also has a place where it is meant to bend.
        uses:
          - on: clam
            unless: clam-propped
            text: You test it with one arm, and it folds in half. The clam would not even notice.
          - on: jellyfish
            text: You blow. But you breathe water, and there is not a single bubble.

  cuttle-baffled:
    kind: keeper
    in: fans
    before: A cuttlefish hovers here, clasping $aPrize and copying every pattern that he sees.
    after: The cuttlefish is lying down. He is still faintly tartan at one end.
    withheld: He tightens his grip. But he cannot resist copying a pattern, and a really difficult one would take all his attention.
    things:
      cuttlefish:
        aliases: cuttle
        is: animal
        kind: scenery
        in: here
        description:
          - if: cuttle-baffled
            text: He very nearly had it. He will be talking about this for years.
          - Spots and stripes he can do in his sleep. But lines that cross, in several colours, would make him forget what his arms were doing.
        replies:
          talk, scare, attack: He does you, doing that. It is hurtfully good.
      tin:
        name: shortbread tin
        aliases: tin, tartan, pattern
        in: anywhere
        verbs: show, give, wave
        description: Very small, quite empty, and covered in the most complicated tartan known to science.
        uses:
          - on: cuttlefish
            verbs: [distract, confuse]
            sets: cuttle-baffled
            spends: tin
            text: You show him the tin. He does the red. He adds the green. At the thin yellow line his arms go limp. You let the current have the tin, and catch $thePrize.
            hint: The cuttlefish would lose his grip if he tried to copy a really hard pattern.
        replies:
          open: You have it open in a moment. Like all such tins, it has no shortbread in it.
    decoys:
      domino:
        in: anywhere
        description: The double six. A bold pattern, of spots.
        uses:
          - on: cuttlefish
            unless: cuttle-baffled
            text: He does it at once, and then, to show off, the double seven.

  arms-counted:
    kind: gate
    tricky: true
    in: purser
    before: A watertight door leads $way. It has no gap at all, even by your standards.
    after: The watertight door stands open, a century too late to matter.
    lock:
      asks: The door has a lock with three dials. Over them is engraved “See my locket, and my slate.”
      opens: Three arms turn three dials, and the door swings open. In laboratories, this has taken professors all afternoon.
      code: 580
      hint: The locket shows three creatures in order, and the slate says what to count on each.
    things:
      watertight-door:
        aliases: door, lock, dials, dial
        kind: scenery
        in: here
        description: Each dial runs from 0 to 9. The purser, like many of his species, could not remember three numbers without help.
        replies:
          count:
            - if: purser-unlocked
              text: Five, eight, and none. You have always been good at arms.
            - Exactly so. The locket says whom to count, and the slate says what.
      locket:
        name: purser’s locket
        aliases: locket
        in: anywhere
        description: Three creatures are engraved on it, in a row. First, a common starfish. Next, an octopus, not a good likeness. And last, an eel.
        uses:
          - on: bell
            unless: school-dismissed
            text: It would hang there prettily. But it is far too light to make a sound.
        replies:
          open, unscrew: It opens at a touch, and is empty. What matters is engraved on the outside. A starfish, an octopus, and an eel, in that order.
      slate:
        name: purser’s slate
        aliases: slate
        in: anywhere
        description: On it is scratched “Door. One dial for each creature. Count its arms.”
    decoys:
      luggage-tag:
        aliases: tag
        in: anywhere
        description: It says “Cabin 214. Keep dry.” It belonged to a passenger, and has nothing to do with the purser.

  school-dismissed:
    kind: gate
    tricky: true
    in: deck
    before: A school of sardines fills the passage to the $way, in rows, all facing the front.
    after: The passage is empty, but for one sardine who has been kept behind.
    refusal: There is not an inch between them. Like any school, this one will break up only when it hears the bell.
    things:
      sardines:
        name: school of sardines
        aliases: school, sardines, sardine, fish, passage
        is: animal
        kind: scenery
        in: here
        description:
          - if: school-dismissed
            text: Only the one is left. He knows what he did.
          - This lesson began in 1926. They are waiting for the ship’s bell to ring, and would hear it from anywhere on the reef.
        replies:
          push, scare, attack, talk:
            - if: school-dismissed
              text: He is not allowed to be distracted.
            - Nine thousand sardines turn, as one, and look at you until you stop.
      bell:
        name: ship’s bell
        aliases: bell, hook
        kind: fixed
        in: elsewhere
        description:
          - if: school-dismissed
            text: It is still humming, very slightly, with pride.
          - The outside is so padded with weed that no blow would sound. Inside is a bare hook, where something heavy once hung and swung.
        replies:
          ring, use, push, pull, attack, touch:
            - if: school-dismissed
              text: Once is enough. They would think that it was time to come back.
            - Silence. The outside is padded with weed, and nothing hangs from the hook within.
      sinker:
        name: fishing weight
        aliases: weight, sinker, clapper, loop
        in: anywhere
        verbs: hang, hook, swing, put, ring
        description: A pear-shaped lump of metal, with a loop at the top. It was made to hang from something, and swing.
        uses:
          - on: bell
            verbs: [ring, fix, strike, sound, swing]
            sets: school-dismissed
            spends: sinker
            text: You hang the weight inside the bell, and swing. The note rolls across the reef. Moments later, from the Promenade Deck, nine thousand sardines go by, cheering.
            hint: The bell needs something to hang inside it, and the school is waiting for the bell.
          - on: sardines
            text: They dodge it without looking up. It would make more impression inside a bell.
    decoys:
      whistle:
        name: referee’s whistle
        aliases: whistle
        in: anywhere
        verbs: blow
        description: It has ended many things, though never a lesson.
        uses:
          - on: sardines
            unless: school-dismissed
            text: It gives a small, wet peep. The sardines change ends, and carry on. It is the bell that they want.
          - text: It gives a small, wet peep.

  net-cut:
    kind: keeper
    tricky: true
    in: anchor
    before: A lost fishing net has wound itself into a tangle here, with $aPrize at the heart of it.
    after: The net has been cut into very short pieces, and will never catch anything again.
    withheld: Even you cannot undo these knots, and you have tried eight at a time. It will take a really sharp edge.
    things:
      net:
        name: fishing net
        aliases: net, tangle, knots, knot, pieces, nylon
        kind: scenery
        in: here
        description:
          - if: net-cut
            text: A blenny is already taking some of it home.
          - Nylon, and pulled as tight as wire. Only a freshly sharpened blade would part it.
        replies:
          pull, open, eat, break:
            - if: net-cut
              text: You have made your point.
            - For a moment it is not clear which is net and which is you. It will have to be cut.
      dogfish:
        name: sleeping dogfish
        aliases: dogfish, skin, shark
        is: animal
        kind: fixed
        in: elsewhere
        description: A small, harmless shark, whom nothing will wake. Her skin is so rough that carpenters once used it for sandpaper, and it will wear down steel.
        replies:
          wake, talk, push, touch: She sleeps on. You have, however, slightly sanded one arm.
      blunt-knife:
        name: blunt knife
        aliases: knife, blade
        in: anywhere
        verbs: sharpen, rub, grind, hone, scrape, draw
        description: From the first-class dining room. It might take an edge again, if it were rubbed on something rough enough.
        uses:
          - on: dogfish
            spends: blunt-knife
            gives: sharp-knife
            text: You draw the flat of the blade along her back, again and again, until it gleams. One fin twitches with pleasure.
            hint: The knife needs sharpening, and the dogfish has skin like sandpaper.
          - on: net
            verbs: [cut]
            text: You saw away, and the net is slightly polished. The knife must be sharpened first.
          - text: It will cut nothing until it has been rubbed on something like sandpaper.
      sharp-knife:
        name: sharp knife
        aliases: knife, blade
        verbs: cut
        description: An octopus, with a knife. Our crew has moved back a little.
        uses:
          - on: net
            verbs: [cut, open]
            sets: net-cut
            spends: sharp-knife
            text: You cut, and go on cutting, until the knife snaps and the net is no danger to anyone. From the shreds you lift $thePrize.
            hint: The knife is now sharp enough for the net.
          - text: You are a gentle animal. You are keeping it for knots.
    decoys:
      razor-shell:
        aliases: razor
        in: anywhere
        description: It is named for its shape. It is about as sharp as a wafer, and less strong.
        uses:
          - on: net
            unless: net-cut
            text: It would crumble at the first knot. The name has misled many young animals.

  coral-stirred:
    kind: keeper
    tricky: true
    in: galley
    before: A lump of coral has grown right round $aPrize. On the wall is the cook’s motto, “Stir a thing well, and its letters change places.”
    after: Where the coral was, a few notes of a carol still hang in the water.
    withheld: Coral is alive, and must not be broken. But in this galley, stirring a thing mixes up its letters, and CORAL is very nearly something to sing.
    things:
      coral:
        name: lump of coral
        aliases: coral, lump, letters
        kind: scenery
        in: here
        description: Here, whatever is stirred with the proper utensil has its letters mixed. The five in CORAL would also make a Christmas song, and a song cannot hold on to anything.
        replies:
          stir, mix, rearrange, spell, sing, talk: You are very close. But the letters will move only for the cook’s own kind of utensil.
          break, attack, cut, pull: It took ninety years to grow. You would not dream of it.
      carol:
        aliases: notes, song
        kind: scenery
        description: It is the one about three ships. It will settle back into coral by spring, none the worse.
      spoon:
        name: mixing spoon
        aliases: spoon
        in: anywhere
        verbs: stir, mix
        description: The ship’s cook stirred everything with it. He once set out to serve a melon, and served a lemon.
        uses:
          - on: coral
            verbs: [stir, mix, rearrange, change, shuffle]
            sets: coral-stirred
            spends: [spoon, coral]
            reveals: carol
            text: You stir, and the CORAL becomes a CAROL. It rises, in four parts, carrying the spoon away with it, and leaves you holding $thePrize.
            hint: Stirred up, the letters of CORAL make something to sing.
          - on: clam
            unless: clam-propped
            text: It is long enough, but much too slender. The clam would make two spoons of it, both useless.
          - on: bell
            unless: school-dismissed
            text: A small, dull tick. The bell needs something heavy, hung from its hook.
          - on: brain
            text: This coral is quite mixed up enough. Besides, the spoon works only in a galley.
          - text: You stir the sea a little. It stays the sea. The spoon needs a galley, and a word worth stirring.
    decoys:
      masher:
        name: potato masher
        aliases: masher
        in: anywhere
        verbs: mash
        description: A utensil, certainly. But it flattens things, and leaves them spelled the same.
        uses:
          - on: coral
            verbs: [mash]
            text: You would have the same five letters in the same order, only sadder. They need stirring.
          - on: clam
            unless: clam-propped
            text: It is mostly wire. The masher would be mashed.

  moray-scented:
    kind: threat
    in: cabin
    after: The moray eel has withdrawn under the bath, and is breathing through his mouth.
    death: It is over in an instant. The moray finds you too rubbery to swallow, and keeps you as a pillow. Our crew, by tradition, does not intervene.
    things:
      moray:
        name: moray eel
        aliases: eel, moray, nose, nostrils
        is: animal
        in: here
        description: He is nearly blind, so no disguise will help. He hunts entirely by nose. If only you smelled of something other than octopus.
        threat:
          appears: And now, danger. A moray eel sways in the doorway to the $way, almost blind, and sniffing for octopus. To pass him, or to linger, would be fatal. Safety lies to the $back.
          warnings:
            - The nostrils turn towards you. We hardly dare breathe.
            - He has your scent. You must smell of something else, at once, or flee $back.
        replies:
          talk, pet, scare, attack: He has two sets of jaws, and neither is for conversation.
      sulking-moray:
        name: moray eel
        aliases: eel, moray
        is: animal
        kind: scenery
        description: He believes that somebody’s aunt has come to stay.
      perfume:
        name: bottle of perfume
        aliases: perfume, scent, bottle, lavender
        in: anywhere
        verbs: [wear, open, spray, pour, dab, squirt, sprinkle, unscrew, empty]
        description: Lavender, and still sealed. One dab would hide the smell of anything.
        uses:
          - on: moray
            verbs: [fool, spray, squirt]
            sets: moray-scented
            spends: [perfume, moray]
            reveals: sulking-moray
            text: You uncork the perfume, and the cloud of it drenches you from end to end. The empty bottle bobs away. The moray inhales. Where there was lunch, there is now a lavender bush, and he retires, appalled.
            hint: The moray hunts by smell, and you could smell of something else.
          - text: It would soon wash off. You keep it until there is a nose to deceive.
    decoys:
      sunglasses:
        article: some
        aliases: glasses, shades
        in: anywhere
        verbs: wear
        description: In these, your own mother would not know you by sight.
        uses:
          - on: moray
            text: You look like somebody else entirely. You smell exactly like an octopus in sunglasses.
          - text: For a moment, you are the most glamorous animal on the reef. Then they slide off.

  barracuda-bluffed:
    kind: threat
    in: drop-off
    after: Far out in the blue, a silver speck is still accelerating.
    death: There is a flash of silver, and you are carried off to be shown to his family. We have slowed the film down forty times, and you still look surprised.
    things:
      barracuda:
        aliases: fish
        is: animal
        in: here
        description: He fears just one creature, the sea snake. Anything long and thin, banded in black and white, will do. Your own skin has gone too pale with fright.
        threat:
          appears: A barracuda hangs across the way $way. He fears nothing but the black and white sea snake. No octopus has passed him, or stayed, and lived. But you may still escape to the $back.
          warnings:
            - He turns, very slightly. In a barracuda, this is a frenzy.
            - He is about to strike. Only a snake could save you now, or a dash to the $back.
        replies:
          talk, pet, scare, attack: You make yourself as large as possible. It is the size of a grapefruit, and he likes grapefruit.
      speck:
        name: silver speck
        aliases: speck, barracuda
        kind: scenery
        description: He will tell the others that it was twelve feet long.
      necktie:
        name: striped tie
        aliases: tie, necktie, snake
        in: anywhere
        verbs: wave, wear, show, wiggle, wriggle, shake, throw
        description: Long, thin, and banded in black and white. In a current it wriggles most unpleasantly.
        uses:
          - on: barracuda
            verbs: [scare, fool, bluff]
            sets: barracuda-bluffed
            spends: [necktie, barracuda]
            reveals: speck
            text: You slide one arm into the tie, and make it rear up. The barracuda leaves so fast that the tie is sucked along behind him, apparently in pursuit.
            hint: The barracuda would flee from anything that looked like a sea snake.
          - on: cuttlefish
            unless: cuttle-baffled
            text: Stripes. He does them without looking up. The lines must cross, and in colour.
          - text: You rehearse a wriggle. It is chilling, but it needs the right audience.
    decoys:
      bootlace:
        name: pink bootlace
        aliases: lace
        in: anywhere
        verbs: wave, wiggle
        description: Long, thin, and pink all over.
        uses:
          - on: barracuda
            text: You have done a worm. He is now expecting two courses.
          - text: It makes a very fair worm.

  jelly-lifted:
    kind: threat
    in: ballroom
    after: High against the ceiling hangs the jellyfish, where the chandelier used to be.
    death: One touch, and all eight arms go to sleep. The rest of you follows. You drift through the remainder of the series, in the background, smiling.
    things:
      jellyfish:
        aliases: jelly, dome, tentacles, stings
        is: animal
        in: here
        description: It has no brain, and cannot be frightened or fooled. But it is shaped like an upturned bowl, and a few bubbles underneath would lift it like a balloon.
        threat:
          appears: A vast jellyfish trails its stings across the way $way. Its dome is as light as a balloon. To go through would be the end of you, and so would waiting. The water is clear to the $back.
          warnings:
            - It drifts closer. It does not mean to. It has never meant anything.
            - The stings are all around you. Send it upwards, or slip away $back.
        replies:
          pump, pump up, inflate, blow, blow up, lift, fill: A fine instinct. Filled with bubbles, it would certainly rise. But you breathe water, and must find some air.
          talk, push, scare, attack: There is nobody in there to take offence, and no safe place to push.
      chandelier:
        name: jellyfish
        aliases: jelly, chandelier, ceiling
        is: animal
        kind: scenery
        description: After five hundred million years, it has found its purpose.
      air:
        name: can of air
        aliases: air, can, bubbles, button, canister
        in: anywhere
        verbs: [press, spray, squirt, open, blow, roll, throw, pump, pump up, release, put, place]
        description: A diver’s spare, no bigger than you are. One press of the button would make a great many bubbles.
        uses:
          - on: jellyfish
            verbs: [lift, spray, squirt, inflate, fill, raise, float, pump, pump up, blow up]
            sets: jelly-lifted
            spends: [air, jellyfish]
            reveals: chandelier
            text: You roll the can underneath, and it rockets off, leaving a rush of silver. The dome fills. Slowly, majestically, and with no idea, the jellyfish goes up.
            hint: Bubbles under the jellyfish would carry it up out of the way.
          - on: clam
            unless: clam-propped
            text: Too short, and hollow. The clam would burst it, and merely hiccup.
          - text: There is only one burst in it. You save it for something that ought to go up.
    decoys:
      pump:
        name: bicycle pump
        in: elsewhere
        verbs: pump, pump up, inflate
        description: A flimsy thing. On land, it is full of air. It has not been on land for some time.
        uses:
          - on: jellyfish
            text: The idea is sound. But this pump holds only water, and so does the jellyfish. You need something with air in it.
          - on: clam
            unless: clam-propped
            text: It is a thin tin tube, and would fold like one. The prop must be solid.
          - text: It moves some of the sea to another part of the sea.

  old-turtle:
    kind: riddle
    in: kelp
    before: An ancient turtle has stopped in the only gap to the $way, trying to remember something.
    after: The ancient turtle has moved aside, and is wondering why she wanted to know.
    lock:
      asks: She has crossed an ocean to pass on a single word, and it has gone. Perhaps you can supply it. You can, after all, spell with your skin.
      opens: The word ripples across you, in brown and cream. Slowly, her great eye brightens, and she paddles out of the gap.
    things:
      turtle:
        name: ancient turtle
        aliases: gap
        is: animal
        kind: scenery
        in: here
        description: She can find the beach where she hatched, after a century. It is only small things that escape her.

  brain-coral:
    kind: riddle
    in: grotto
    before: A brain coral has swollen with thought, until it quite blocks the opening to the $way.
    after: The brain coral has shrunk back from the opening, and is thinking of nothing at all.
    lock:
      asks: For three centuries it has been puzzling over one word. Now, for the first time, a passing animal may be able to help.
      opens: You trace the word on its wrinkles. There is a long, contented sigh, and it goes down by two hat sizes.
    things:
      brain:
        name: brain coral
        aliases: coral, opening, wrinkles
        kind: scenery
        in: here
        description: Scientists insist that the resemblance is a coincidence. It has considered their arguments, and found two mistakes.

  intelligence-test:
    kind: riddle
    in: survey
    before: The scientists have also fitted a hatch over the way $way, with a waterproof keyboard, to find out whether you are intelligent.
    after: The hatch stands open. Somewhere above, a scientist is being helped to a chair.
    lock:
      asks: The hatch opens to a single word. Its makers are hoping that, in a year or two, you may press a key.
      opens: You type it, using the correct arm for each letter. The hatch slides open, and science is never the same again.
    things:
      hatch:
        aliases: keyboard, keys, test
        kind: scenery
        in: here
        description: It was designed to be too hard for a crab, and was tested on one, who now has a doctorate.
