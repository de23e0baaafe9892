# The voice is an epic poet’s, who spends his epithets and his Muse on the housekeeping.

start: porch
ways:
  - Your swift feet may bear you $ways.
  - The Fates permit you to go $ways.
  - Hasten, O messenger, $ways.
replies:
  shout, sing: You lift up your voice to the heavens, and the heavens bang on the wall.
  listen: Far off, one deathless god is asking another who had the scissors last.
  jump, dance: As the salmon leaps in the springtime, so do you, but less.
  pray: There is no need, O messenger. They are only down the corridor.
  smell: Thunder, and the toast of the immortals.
  fly: Wings are issued after the first thousand years. Until then, O messenger, you have legs.
  bow, kneel, curtsey, worship: Low you bow, and the gods, who see all things, miss it.

goals:
  breakfast:
    title: The Wrath of Zeus
    summary: The king of the gods has a boiled egg, and nothing to eat it with.
    intro: |
      Sing, Muse, of the wrath of Zeus, king of the gods, whose egg came up without a spoon. He thundered, and every small thing on Mount Olympus leapt from its shelf and came down somewhere else.
      And sing of the new junior messenger, which is you. Find the egg spoon and the salt, and bring them to Zeus in the Throne Room, before he starts on Greece.
    in: throne
    before: Here sits Zeus, gatherer of clouds, with a napkin under his chin and a boiled egg before him.
    things:
      zeus:
        name: Zeus
        article: none
        aliases: egg, boiled egg, napkin, king
        is: person
        kind: scenery
        in: here
        description: He overthrew the giants, and he divided the world, and he cannot get into an egg.
        replies:
          talk: “SPOON,” says the father of gods and men. “AND SALT.”
          open, break, eat: No hand but his may touch that egg. Bring him the spoon and the salt.
      spoon:
        name: egg spoon
        aliases: spoon
        in: anywhere
        verbs: give, deliver
        description: Breaker of shells, delver in yolks. It has a Z on the handle, so that nobody else will use it.
        uses:
          - on: zeus
            with: salt
            ends: won
            text: You kneel, and offer up the spoon and the salt. Twice he taps, and the mountain trembles.
            hint: Zeus in the Throne Room wants both his spoon and his salt.
          - on: zeus
            text: “WITHOUT SALT?” he says, and somewhere an island sinks. Bring the salt too.
          - on: serpent
            text: No common spoon can stir spelling. The utensil must be an enchanted one.
          - text: That spoon is sacred to the egg of Zeus.
      salt:
        name: pot of salt
        aliases: salt, pot
        in: anywhere
        verbs: give, deliver, sprinkle, pass
        description: Gift of the loud-roaring sea. One pinch is left, and it is spoken for.
        uses:
          - on: zeus
            with: spoon
            ends: won
            text: You kneel, and offer up the spoon and the salt. Twice he taps, and the mountain trembles.
            hint: Zeus in the Throne Room wants both his spoon and his salt.
          - on: zeus
            text: “AM I TO SALT THE SHELL?” he asks. Bring the egg spoon too.
          - text: That salt is sacred to the egg of Zeus.
    ending: It is runny, as he likes it. The clouds part, the seas lie down, and all over Greece the people bring out their washing. “WELL DONE, NIGEL,” says Zeus. It is not your name, but it is a beginning.

  dawn:
    title: Rosy-Fingered Dawn
    summary: The goddess of morning will not come out until she has done her nails.
    intro: |
      Tell, Muse, why it is eleven o’clock and still dark. Dawn, goddess of morning, is famed for her rosy fingers, and few know that the colour comes out of a bottle. Last night the Winds had a party, and blew her things all over Olympus.
      You are the gods’ new junior messenger, least of the swift. Find the rosy varnish and its tiny brush, and bring them to Dawn in the Dressing Room.
    in: dressing
    before: In the midst sits Dawn, the early-born, with her hands hidden in her armpits.
    things:
      dawn:
        name: Dawn
        article: none
        aliases: hands, fingers, nails, goddess
        is: person
        kind: scenery
        in: here
        description: Saffron is her robe and bright her brow. Her fingers, so far as you can see, are beige.
        replies:
          talk: “I am not rising like this,” says the bringer of light.
      varnish:
        name: bottle of rosy varnish
        aliases: varnish, rosy varnish, bottle, nail varnish, polish
        in: anywhere
        verbs: give, deliver, paint
        description: The colour of six in the morning. Shepherds take warning from it.
        uses:
          - on: dawn
            with: brush
            verbs: [paint]
            ends: won
            text: Ten times she dips the brush, and ten times she paints. Then she flaps her hands, for an age of the world.
            hint: Dawn in the Dressing Room needs the varnish and the brush.
          - on: dawn
            text: “Shall I dip them in, like biscuits?” says the goddess. Bring the tiny brush too.
          - text: It is for Dawn alone. On anything else it would wake the cockerels.
      brush:
        name: tiny brush
        aliases: brush
        in: anywhere
        verbs: give, deliver, paint, dip
        description: Nine hairs has it, and every morning of the world has begun with them.
        uses:
          - on: dawn
            with: varnish
            verbs: [paint]
            ends: won
            text: Ten times she dips the brush, and ten times she paints. Then she flaps her hands, for an age of the world.
            hint: Dawn in the Dressing Room needs the varnish and the brush.
          - on: dawn
            text: “It is dry,” says the goddess, and the night goes on. Bring the rosy varnish too.
          - text: It is for the fingers of Dawn, and for no lesser work.
    ending: And now rosy-fingered Dawn appears, at ten to twelve, holding them well apart. The poets all say how natural it looks. You, keeper of secrets, say nothing, and go to lunch.

  spring:
    title: The Late Spring
    summary: Winter will go on until one postcard is delivered. You had it a moment ago.
    intro: |
      Sing, Muse, but not too loudly, of the gods’ new junior messenger, who tripped on the step and emptied the whole postbag over Mount Olympus. That was you.
      Demeter, who makes things grow, keeps the world in winter until she hears that her daughter is coming home. It is now June. Find the daughter’s postcard and the stamp that fell off it, and deliver both to her in the Kitchen Garden.
    in: garden
    before: Demeter, giver of harvests, sits on an upturned bucket in the snow, not worrying.
    things:
      demeter:
        name: Demeter
        article: none
        aliases: goddess, bucket, snow, mother
        is: person
        kind: scenery
        in: here
        description: She is sure that there is some good reason. Icicles hang from her trowel.
        replies:
          talk: “I expect she is busy,” says the goddess, and a glacier moves a little closer to Athens.
      postcard:
        aliases: card
        in: anywhere
        verbs: give, deliver, show
        description: “Greetings from the Underworld”, with a view of the dark. The message is private, and one corner is bare and slightly sticky.
        uses:
          - on: demeter
            with: stamp
            ends: won
            text: You lick the stamp and thump it on to the postcard, and she reads. “Home Tuesday. Bringing washing.”
            hint: Demeter in the Kitchen Garden needs the postcard, and the stamp that fell off it.
          - on: demeter
            text: Not even a goddess may receive unstamped post. Zeus has sworn it. Bring the stamp too.
          - text: It is addressed to Demeter, and to her it must go.
      stamp:
        name: postage stamp
        aliases: stamp
        in: anywhere
        verbs: give, deliver, stick
        description: Many-toothed, gum-backed, and second class. It bears all three heads of the Underworld’s dog, and belongs on Demeter’s postcard.
        uses:
          - on: demeter
            with: postcard
            ends: won
            text: You lick the stamp and thump it on to the postcard, and she reads. “Home Tuesday. Bringing washing.”
            hint: Demeter in the Kitchen Garden needs the postcard, and the stamp that fell off it.
          - on: demeter
            text: A stamp alone would only remind her that nobody has written. Bring the postcard too.
          - text: It has one lick left in it. Stick it on the postcard when you stand before Demeter.
    ending: “Washing!” cries the goddess. “The cheek of it!” And she smiles, and the bucket bursts into flower. Spring covers the earth in four minutes. She asks why the postmark says March, but already you are far away, being swift.

rooms:
  porch:
    name: Porch of the Gods
    called: the porch
    description: Here, above the clouds, the deathless gods keep their wellingtons. The mat says WIPE YOUR FEET, MORTAL.
    scenery:
      wellingtons, boots: Twelve mighty pairs, and a wet one that belongs to the god of the sea.
      mat, doormat: Much-enduring, it has been walked over by everybody. You feel that you could be friends.
      clouds, cloud: Far below them lies Greece, mother of heroes, and somebody’s hat.
      feet: Swift they are, and mortal, and they could always do with a wipe.
    replies:
      wipe, wipe feet, wipe my feet, wipe your feet, wipe feet on mat, wipe my feet on the mat: Twice you wipe the left, and twice the right. It is the first time that anybody has, and the mat is much moved.
  throne:
    name: Throne Room
    description: Twelve thrones stand here, high and everlasting, and one has the good cushion.
    scenery:
      thrones, throne, cushion: Ten years the gods made war for that cushion. The poets were told that it was about Troy.
  dressing:
    name: Dressing Room
    description: Here hang the robes of the goddesses, numberless as the waves, and not one of them has a thing to wear.
    scenery:
      robes, robe: This is the white, and this is the other white.
  garden:
    name: Kitchen Garden
    description: Rank upon rank stand the bean poles, like the spears of an army that has not been told where to go.
    scenery:
      poles, bean poles, beans: Here each year is fought the long war with the slug, sacker of lettuces.
  rockery:
    name: Rockery
    description: Sing, Muse, of the small alpine plants. No? The Muse says that there is not much to sing.
    scenery:
      plants, alpine plants, plant: Low-growing, drought-enduring, and given by an aunt.
  stars:
    name: Star Cupboard
    description: Here the constellations are put away, each in its own egg box, and the Great Bear in two.
    scenery:
      constellations, stars, boxes, egg box, bear, great bear: When one goes out they all go out, and somebody must try every bulb.
  terrace:
    name: Sun Terrace
    description: Here it is always noon, whatever it may be elsewhere, and every lounger has been claimed since the dawn of time with a towel.
    scenery:
      lounger, loungers, towel, towels: No god has ever been seen to lie there. Yet woe to him who moves the towel.
  corridor:
    name: Long Corridor
    description: Nine days would an anvil take to slide down this corridor. The young gods have checked.
    scenery:
      anvil, floor: Only the scratches remain, and the memory of what their mother said.
    replies:
      talk: Well spoken, O messenger! Now if only you had it in writing. In this corridor, words take effect when they are read out from a message.
  lost-property:
    name: Lost Property Office
    description: Hither comes all that is lost. Here are tempers, and causes, and the gloves of the left hand.
    scenery:
      tempers, causes, gloves, glove: Most of the tempers have the same name sewn in them, and it begins with Z.
    replies:
      thunder, rumble, boom, roar: It is a good noise to make in here, but yours is a small one. Real thunder takes something wide, thin and wobbly.
  bathroom:
    name: Bathroom
    description: O hall of many taps! The god of the sea was in here first, and has left a tidemark.
    scenery:
      taps, tap: Hot, Cold, and Wine-Dark.
      tidemark: There are limpets on it.
  forge:
    name: Forge
    description: Here the smith of the gods makes thunderbolts, and has been going to look at the kitchen drawer for three thousand years.
    scenery:
      thunderbolts, thunderbolt: They are cooling, and are not for juniors.
      smith: He has gone to fetch a part, and is expected within the century.
      drawer, kitchen drawer: It sticks. Even the gods must bow to something.
  stables:
    name: Stables
    description: Here are stalled the winged horses, tamers of the air. The wise do not stand beneath them.
    scenery:
      horses, horse, winged horses: They roost in the rafters, heads under their wings, and will not come down for you.
  nursery:
    name: Nursery
    description: Here the infant gods were reared, and the wallpaper tells of it, to a height of three feet.
    scenery:
      wallpaper: Behold, in crayon, the first design for the camel.
  gym:
    name: Gymnasium
    description: Here stands the exercise chariot of Zeus, bought one January, upon which he hangs his shirts.
    scenery:
      chariot, exercise chariot, shirts: Eleven miles it has travelled, says the dial, and nine of those were the delivery.
  laundry:
    name: Laundry
    description: As snow lies deep upon the mountains, so lies the ironing, and no more likely to be gone by summer.
    scenery:
      ironing: All the gods wear sheets, and every god knows which is his.
    replies:
      iron, do ironing, do the ironing: Even Heracles, when offered it, asked if there were any more stables.
  nectar:
    name: Nectar Store
    description: Here stand the jars of nectar, drink of the immortals. Each has a line on it, to show if you have had any.
    scenery:
      jars, jar, nectar, line: One sip, and you would live for ever, and be a junior throughout.
    replies:
      talk: Winged are your words, and they may be the very ones. But in here a word is made by mixing its letters, and that takes a utensil.
  courtyard:
    name: Courtyard
    description: White is the paving, and wide, and well laid. A notice forbids ball games, discus, and turning people into trees.
    scenery:
      notice, paving: Somebody has been playing ball games, says a nearby tree.
      tree, trees: He only came to read the meter.
    replies:
      play, play ball, throw discus: You think of the notice, and of how you would look with leaves.
  scullery:
    name: Scullery
    description: Here the great pan lies soaking. Kings have risen and cities fallen, and still it is said to need a little longer.
    scenery:
      pan, great pan: It is foretold that a hero will come, and find that he has to be somewhere else.
    replies:
      wash, wash up, scrub: The pan needs a little longer, O messenger. So it was said to your fathers.
  library:
    name: Library
    description: Here are shelved the deeds of all the heroes, with the dull parts, about rowing, left in.
    scenery:
      deeds, shelves, books, scrolls: “And they rowed,” you read. You unroll a yard more. “And they rowed.”
  banquet:
    name: Banqueting Hall
    description: Long is the table of the gods, and glorious, and one leg of it stands on a folded hymn.
    scenery:
      table, leg, hymn: Steady it stands, so long as nobody touches the hymn. You leave it be.

puzzles:
  achilles-nipped:
    kind: gate
    in: rockery
    before: Achilles, whom nothing can hurt except in one heel, stands sulking in the gateway to the $way. He was not asked to something.
    after: The gateway is clear. Achilles is going round and round the rockery on one leg, with a crab on the other.
    refusal: Not for gods or men will he budge, and he parries all that comes from the front. O for something low, that sidles up and nips!
    things:
      achilles:
        name: Achilles
        article: none
        aliases: hero, man, heel, heels, ankle, foot, gateway
        is: person
        kind: scenery
        in: here
        description:
          - if: achilles-nipped
            text: Swift-footed they call him, and it is still half true.
          - Proof he is against everything, but for one bare pink heel. He watches your hands. He does not watch the ground, where some small nipping creature might come at him sideways.
        replies:
          talk:
            - if: achilles-nipped
              text: He says a word that the poets have always given as “Alas”.
            - “I am not moving,” says the best of the Greeks, “and you can’t make me. Don’t look at my heel.”
          attack, push, pull, touch, nip, pinch, sting, bite:
            - if: achilles-nipped
              text: That is being seen to.
            - The heel is the place, O messenger, but he sees you coming. Send something smaller, that goes sideways.
      crab:
        name: small crab
        aliases: crab, claws, claw
        in: anywhere
        verbs: put, place, drop, release, set, give, throw, nip, pinch
        description: Sideways-walking, terror of paddlers. It has never got higher than an ankle, nor ever let go of one.
        uses:
          - on: achilles
            verbs: [nip, pinch]
            sets: achilles-nipped
            spends: crab
            reveals: clinging-crab
            text: You set down the crab. It sets off as if for somewhere else, and arrives at the heel. Loud is the cry of Achilles, and he leaves the gateway by air.
            hint: Achilles can be hurt in the heel, by something that creeps up sideways and nips.
        replies:
          talk, touch: It raises both claws, and offers to fight you and all your family.
          eat: It has had the same idea about you.
      clinging-crab:
        name: small crab
        aliases: crab, claws, claw
        kind: scenery
        description: All Troy could not do it. It would like a poem.
    decoys:
      tortoise:
        in: elsewhere
        description: Low it goes, and straight ahead, and it has never nipped anything but lettuce.
        uses:
          - on: achilles
            unless: achilles-nipped
            text: It is the right height, but he has raced it before, and never takes his eye off it. You need something with claws.
        replies:
          talk, touch: It goes indoors.

  atlas-scratched:
    kind: gate
    in: stars
    before: Atlas, the giant who holds up the sky, is squirming against the doorway to the $way. He has an itch, and no hand to spare.
    after: Atlas stands clear of the doorway, holding up the sky and humming.
    refusal: The giant fills the doorway, rubbing his shoulders upon it in vain. The itch is high up, and calls for something long, with prongs.
    things:
      atlas:
        name: Atlas
        article: none
        aliases: giant, itch, doorway, shoulders, shoulder, itchy back, sky
        is: person
        kind: scenery
        in: here
        description:
          - if: atlas-scratched
            text: It was never the weight that he minded.
          - Between his shoulders lies the itch, beyond the reach of your arm, and there it has lain since the Bronze Age. Only something long and pronged would find it.
        replies:
          talk:
            - if: atlas-scratched
              text: “Lovely,” he says. “You couldn’t hold this a moment?” You have been warned about that.
            - “Up a bit,” he moans, to nobody. “Left a bit.”
          scratch, touch, help:
            - if: atlas-scratched
              text: “That’s got it, thanks,” he says, and hums on.
            - A kind thought, and the right one, but you reach only to his calf. Find something long, with prongs, and scratch him with that.
      trident:
        aliases: fork
        in: elsewhere
        verbs: give, scratch, poke
        description: The sea god’s second best, which he keeps for toast. Long is its handle, and three are its prongs.
        uses:
          - on: atlas
            verbs: [scratch, help, poke]
            sets: atlas-scratched
            spends: trident
            text: You scratch. He sighs, and all the stars wobble. Then he steps aside, with the trident tucked down his tunic for next time.
            hint: The itch of Atlas needs something long, with prongs.
          - on: achilles
            unless: achilles-nipped
            text: No weapon has ever got past him. That heel must be crept up on, by something with legs of its own.
    decoys:
      sponge:
        in: anywhere
        description: Soft child of the sea, short of reach, and a notorious tickler.
        uses:
          - on: atlas
            unless: atlas-scratched
            text: It would reach the back of his knee, and tickle. Consider, O messenger, what he is holding.

  rainbow-raised:
    kind: gate
    in: terrace
    before: To the $way yawns a gap in the mountain, full of sunshine. A sign says RAINBOW BRIDGE, WEATHER PERMITTING.
    after: A light shower falls through the sunshine, and a rainbow bridges a gap in the mountain. A sign asks you to keep to the green.
    refusal: Long would you fall, and be late. Sun there is in plenty, but no rainbow until somebody turns on the rain. That is done from another room.
    things:
      gap:
        aliases: [sign, bridge, rainbow, rainbow bridge, sunshine, shower, rain]
        kind: scenery
        in: here
        description:
          - if: rainbow-raised
            text: Seven-striped it springs across, and is firm underfoot, though the violet is a little slippery.
          - Sun and rain together make the bridge, and only the sun has come. The weather is worked from elsewhere in the house.
        replies:
          jump: Many heroes have said “I could jump that.” They are remembered in song.
      chain:
        name: bronze chain
        aliases: chain, handle, china handle
        kind: fixed
        in: elsewhere
        verbs: pull, tug, flush
        description: It hangs from the heavens, and ends in a china handle. Upon the handle is written SHOWERS (TERRACE ONLY).
        uses:
          - unless: rainbow-raised
            sets: rainbow-raised
            text: You pull, and the heavens gurgle. Rain falls on the Sun Terrace, and you hear from there the mighty clunk of a rainbow dropping into place.
            hint: The bronze chain brings rain, and rain in sunshine makes a rainbow.
          - text: The heavens clank. They have not yet filled up again, and the rainbow is doing nicely.
    decoys:
      barometer:
        in: anywhere
        verbs: tap
        description: It tells of the weather, as a poet tells of battles, without doing anything about it.
        uses:
          - on: gap
            unless: rainbow-raised
            text: You push its needle round to RAIN. The sky is not deceived.
          - text: You tap it. It says CHANGE, as the wise have always said.

  echo-prompted:
    kind: keeper
    in: corridor
    before: Echo, the nymph who can only repeat the last words that she hears, has found $aPrize. She is too polite to hand over anything without saying “Here you are.”
    after: Echo is sitting on the floor, happily saying “Here you are” to herself, more and more faintly.
    withheld: Gladly would she give, if she could say “Here you are.” But a messenger may only speak what is written down, so find a message that ends that way.
    things:
      echo:
        name: Echo
        article: none
        aliases: nymph
        is: person
        kind: scenery
        in: here
        description:
          - if: echo-prompted
            text: It is the nicest thing that she has had to say all year.
          - She needs to hear the words before she can say them. And a messenger may speak only what is written down, so you must find them in a message, at the end.
        replies:
          talk:
            - if: echo-prompted
              text: “You are,” she agrees. “You are.”
            - She nods hard. “Here you are” is just what she needs to hear, but a messenger must have it in writing. Find a message that ends so, and read it to her.
      letter:
        name: letter from an aunt
        aliases: letter, aunt, message
        in: anywhere
        verbs: read, read out, read aloud, recite, deliver, give, show
        description: Six pages, to some hero. It ends, “I told you not to open that jar, and now here you are.”
        uses:
          - on: echo
            sets: echo-prompted
            spends: letter
            text: You read out the letter, down to “and now here you are.” “Here you are!” cries Echo, and gives you $thePrize. The letter, being delivered, flutters away.
            hint: Echo needs to hear a message that ends in “here you are”.
          - text: Six pages you declaim, ending, “I told you not to open that jar, and now here you are.” Nobody repeats it.
    decoys:
      bill:
        name: plumber’s bill
        aliases: bill
        in: anywhere
        verbs: read, read out, recite, deliver
        description: For unblocking the River of the Dead. It ends, “Can you pay later? Certainly not.”
        uses:
          - on: echo
            unless: echo-prompted
            text: You read out the bill. “Certainly not,” says Echo, looking wretched about it.
          - text: It is for unblocking a river, and it ends, “Can you pay later? Certainly not.”

  justice-bluffed:
    kind: keeper
    in: lost-property
    before: Justice, the blindfolded, minds the counter, with one hand upon $aPrize. She releases goods only to Zeus, lord of thunder.
    after: Justice stands at her counter, curtseying to where she thinks that Zeus is.
    withheld: “To Zeus alone,” says Justice, “and I shall know him by his rumble.” She cannot see a thing, O messenger.
    things:
      justice:
        name: Justice
        article: none
        aliases: counter, blindfold, goddess
        is: person
        kind: scenery
        in: here
        description:
          - if: justice-bluffed
            text: She has never been wrong, so far as she has seen.
          - Never once has she peeped. She knows the king of the gods only by the noise of thunder that goes with him.
        replies:
          talk:
            - if: justice-bluffed
              text: “Run along, child,” she says. “You have just missed Zeus.”
            - “I am Zeus,” you squeak. “Then thunder,” says Justice.
          thunder, rumble, boom, roar, shout:
            - if: justice-bluffed
              text: “Was that your stomach, child?” says Justice.
            - The plan is good, but the chest is small. Find something wide and thin that will boom for you.
      tray:
        name: baking tray
        aliases: tray, sheet
        in: elsewhere
        verbs: [shake, wobble, rattle, bang, hit, play, wave, flex, thunder, boom, rumble]
        description: Wide and thin, bearer of buns. At the least wobble it booms like a storm in the hills.
        uses:
          - on: justice
            verbs: [fool, trick, bluff, wobble]
            sets: justice-bluffed
            spends: tray
            text: You wobble the tray, and thunder rolls. “Majesty!” says Justice, and hands over $thePrize. You slide the tray in among the lost property.
            hint: Justice cannot see, and would take any thunder for Zeus.
          - text: A thunder rolls forth that would fool anybody who could not see you.
    decoys:
      beard:
        name: false beard
        aliases: beard
        in: anywhere
        verbs: wear
        description: In this you would look exactly like Zeus. It makes no sound at all.
        uses:
          - on: justice
            unless: justice-bluffed
            text: You hold it to your chin, and are the very image of him. It is wasted on a blindfold.
          - text: You try it, and are majestic, and sneeze, and take it off.

  narcissus-foamed:
    kind: keeper
    in: bathroom
    before: Narcissus, lover of his own face, kneels gazing into the still bath water. He is clutching $aPrize, and has forgotten why.
    after: The bath is heaped with foam. Narcissus has gone to look for a puddle.
    withheld: He will not stir while he can see himself. Wide is the bath, and ripples soon pass. Only a lasting froth would cover it all.
    things:
      narcissus:
        name: Narcissus
        article: none
        aliases: face, youth, man
        is: person
        kind: scenery
        in: here
        description: Since Tuesday he has been in here, while gods hammer on the door. He will rise when his reflection is hidden, and no sooner.
        replies:
          talk, push, pull: “Not now,” he murmurs. “I think he likes me.”
      bath:
        aliases: water, bath water, reflection, bathtub, tub, foam
        kind: scenery
        in: here
        description:
          - if: narcissus-foamed
            text: White it rises, like Olympus itself, and smells more of strawberry.
          - Smooth as glass it lies, with a face in it. A good thick froth would hide him from himself.
        replies:
          touch, splash, stir, empty, drain: The water shivers, and is as it was. The gods have never held with plugs.
      bubbles:
        name: flask of bubble bath
        aliases: bubble bath, bubbles, flask, soap
        in: anywhere
        verbs: pour, empty, tip, add, put
        description: The goddess of love was born from sea foam, and this is how she keeps it up. One drop froths for a week.
        uses:
          - on: bath
            verbs: [fill, cover, pour, froth]
            sets: narcissus-foamed
            spends: [bubbles, narcissus]
            text: You pour in all of it, and up comes the foam. “He has left me!” cries Narcissus, and drops everything, and runs out. You pick up $thePrize.
            hint: Foam would hide the face in the bath.
          - on: narcissus
            verbs: [pour, froth]
            sets: narcissus-foamed
            spends: [bubbles, narcissus]
            text: You pour it past his ear into the bath, and up comes the foam. “He has left me!” cries Narcissus, and drops everything, and runs out. You pick up $thePrize.
            hint: Foam would hide the face in the bath.
    decoys:
      comb:
        in: anywhere
        description: Many-toothed, parter of hair. It makes the handsome handsomer.
        uses:
          - on: narcissus
            unless: narcissus-foamed
            text: Were he any better combed he would never leave. It is the face in the water that must go.
          - on: bath
            unless: narcissus-foamed
            text: You comb the water. It does not keep a parting.
          - on: atlas
            unless: atlas-scratched
            text: Prongs it has, but no length. You comb his ankle.

  runner-diverted:
    kind: gate
    tricky: true
    in: gym
    before: Atalanta, fastest of mortals, is playing tag with anyone who makes for the door to the $way. She has only ever stopped for golden fruit.
    after: The door is unguarded. Atalanta sits far off, breathing on a golden apple and rubbing it on her sleeve.
    refusal: “Tag,” says Atalanta, and carries you back. She would turn aside for a fruit, but only for one of solid gold.
    things:
      atalanta:
        name: Atalanta
        article: none
        aliases: runner, girl, door
        is: person
        kind: scenery
        in: here
        description:
          - if: runner-diverted
            text: She knows that it is a trick. It is just so shiny.
          - She has outrun horses, arrows and rumours. She lost one race, when somebody rolled a golden fruit across the track.
        replies:
          talk: She has answered, and gone, and come back, before you reach the verb.
      midas:
        name: King Midas
        article: none
        aliases: midas, king, finger
        is: person
        in: elsewhere
        description: Whatever he touches turns to gold, which is hard on a house guest. By order of his doctor, he now touches nothing but fresh fruit.
        replies:
          talk: “Have you any fruit?” he asks. “I only want to hold it. One always hopes.”
          touch, kiss: You would be worth more, but you would get less done.
      apple:
        name: green apple
        aliases: apple, fruit
        in: anywhere
        verbs: give, roll, throw
        description: Fresh, round and good for rolling, but of no value whatever.
        uses:
          - on: midas
            verbs: [feed]
            spends: apple
            gives: golden-apple
            text: He takes it, full of hope. Clink. “Ah well,” says the king, and hands you a golden apple.
            hint: King Midas could turn the apple to gold.
          - on: atalanta
            text: She fetches it and gives it back, in no time at all. It would have to be gold.
          - on: eros
            text: “No rings,” says the god, and goes on aiming at you.
        replies:
          eat: It is destined for greater things, as you once were.
      golden-apple:
        aliases: apple, fruit, gold apple
        verbs: give, roll, throw, bowl, put, place, drop
        description: Gold to the core, and so is the maggot.
        uses:
          - on: atalanta
            verbs: [distract, lure, roll]
            sets: runner-diverted
            spends: golden-apple
            reveals: won-apple
            text: You roll the apple, flashing, across the floor. “Oh, not again,” says Atalanta, and goes after it.
            hint: Atalanta cannot pass a golden apple.
          - on: hydra
            text: “Fruit,” say nine heads, agreeing for once. They want an award, such as one head could wear.
      won-apple:
        name: golden apple
        aliases: apple
        kind: scenery
        description: It is hers now, and you would never catch her.
    decoys:
      lemon:
        name: wax lemon
        aliases: lemon
        in: anywhere
        description: Yellow, but not gold. Fruit-shaped, but not fruit. It has disappointed many.
        uses:
          - on: atalanta
            unless: runner-diverted
            text: “That is yellow,” says Atalanta, from three places.
          - on: midas
            text: “Fresh fruit only,” sighs the king, and keeps his hands behind him.
          - on: column
            unless: sandals-winged
            text: Its wax is as hard as marble, and would stick nothing to anything.
          - on: duster
            text: Its wax is as hard as marble, and would stick nothing to anything.

  catalogue-of-socks:
    kind: gate
    tricky: true
    in: laundry
    before: The door of the airing cupboard leads $way, and is shut with a brazen dial.
    after: The door of the airing cupboard stands open, breathing warmth.
    lock:
      asks: Above the dial is carved, “None shall pass but the one who can number the socks in this week’s wash.” Seek the laundry list, O messenger, and a note about feet.
      opens: Twenty-four! The dial spins, and the door swings wide. Twenty-three will come out, but that is the will of the Fates.
      code: 24
      hint: The laundry list says who sent socks, and the cobbler’s note says how many feet each has.
    things:
      cupboard-door:
        name: cupboard door
        aliases: door, dial, brazen dial, cupboard, airing cupboard
        kind: scenery
        in: here
        description:
          - if: laundry-unlocked
            text: Open it stands, and its dial has no more questions.
          - Somewhere in these halls is a list of who sent socks, and somewhere a note of their feet.
      laundry-list:
        aliases: list
        in: anywhere
        description: “Tell now, Muse, who sent socks to the wash, one for each foot. Three centaurs sent them, and five mermaids, and one sea monster.”
      cobblers-note:
        name: cobbler’s note
        aliases: note
        in: anywhere
        description: “Feet of the household. A centaur has four. A mermaid has none, and should stop ordering. The sea monster has twelve.”
    decoys:
      hat-list:
        name: hatter’s receipt
        aliases: receipt
        in: anywhere
        description: “To one dog, three hats.” It is a noble document, but of feet it says nothing.

  serpent-whisked:
    kind: keeper
    tricky: true
    in: nectar
    before: A serpent, with SERPENT written down its back, lies coiled about $aPrize. In this house a thing is changed when its letters are mixed.
    after: Where the serpent lay is an opened present, with a rather scaly ribbon.
    withheld: The coils tighten. Yet mix up the seven letters of SERPENT, and they would spell a thing that is given on birthdays. It needs only the right utensil.
    things:
      serpent:
        aliases: snake, coils, letters, word, spelling
        is: animal
        kind: scenery
        in: here
        description: Sleepless it is, and never gave anything to anybody. But its seven letters, well mixed, would spell a thing that is made to be given.
        replies:
          talk: It has only the one letter to say, and says it at length.
          attack, pull, push: Heroes do that. You are staff.
          mix, stir, scramble, rearrange, anagram, shuffle: That is the way, O messenger, but not with the bare hand. Some enchanted thing from a kitchen would do it.
      opened-present:
        name: opened present
        aliases: present, ribbon, gift
        kind: scenery
        description: The tag says “Besst wishess.”
        replies:
          open: It is open already, and it is the thought that remains.
      whisk:
        name: witch’s whisk
        aliases: whisk
        in: anywhere
        verbs: wave, twirl, whisk, mix, stir
        description: Small, many-looped and enchanted. What other whisks do to eggs, this does to spelling.
        uses:
          - on: serpent
            verbs: [whisk, mix, stir, scramble, beat, rearrange, anagram, shuffle]
            sets: serpent-whisked
            spends: [whisk, serpent]
            reveals: opened-present
            text: You whisk until the whisk flies to bits, and SERPENT settles as PRESENT. You open it, and find $thePrize. Just what you wanted!
            hint: The letters of SERPENT, mixed up, spell something nicer.
          - on: bath
            unless: narcissus-foamed
            text: Plain water will not hold a froth, though you whisk until the stars fall.
          - text: You stay your hand. There is no word here that would be the better for it.
    decoys:
      rolling-pin:
        aliases: pin
        in: elsewhere
        description: Flattener of pastry. It leaves everything in the same order, only longer.
        uses:
          - on: serpent
            text: That would give you S E R P E N T, and there is enough of it already.
          - on: achilles
            unless: achilles-nipped
            text: He would parry it, as he has parried better. Only something that creeps will reach that heel.

  sandals-winged:
    kind: keeper
    tricky: true
    in: courtyard
    before: On top of a column, forty spears high, some god has left $aPrize. A senior messenger would fly up, but you have not been issued with wings.
    after: The tall column has nothing on top of it now but your fingerprints.
    withheld: Only wings could take you so high. Men have made them before, out of feathers, and wax to stick them on.
    things:
      column:
        aliases: pillar, heels, heel, sandals, sandal, wings, fingerprints
        kind: scenery
        in: here
        description:
          - if: sandals-winged
            text: You have been up that column, on these very heels, and nobody saw.
          - Smooth is the column, and not to be climbed. Wings could be made for your heels, with feathers, and wax to stick them on.
        replies:
          climb: As the snail climbs the wet window, so you climb, and so you slide.
      duster:
        name: feather duster
        aliases: duster, feathers, feather
        in: anywhere
        verbs: fly, stick, attach, flap, wear
        description: Scourge of cobwebs. Its feathers came from a winged horse, and still pull upwards.
        uses:
          - on: column
            with: candle
            verbs: [make, fix, wax, fly, stick]
            sets: sandals-winged
            spends: [duster, candle]
            text: You wax the feathers to your heels, and soar, feet first. You seize $thePrize just as your wings melt, and descend by a quicker method.
            hint: Feathers and wax would make wings, to reach the top of the column.
          - on: candle
            with: column
            verbs: [fly, stick]
            sets: sandals-winged
            spends: [duster, candle]
            text: You wax the feathers to your heels, and soar, feet first. You seize $thePrize just as your wings melt, and descend by a quicker method.
            hint: Feathers and wax would make wings, to reach the top of the column.
          - on: column
            text: The feathers will not stay upon your heels. They need wax.
          - on: candle
            text: Wings they would make, but for one flight only. Save it for the foot of something tall.
          - on: atlas
            unless: atlas-scratched
            text: It is short, and has no prongs, and would tickle. Consider what he is holding.
      candle:
        name: candle end
        aliases: candle, wax
        in: anywhere
        verbs: stick, attach, rub, wax
        description: Its wick is gone, and its days of glory. What remains is soft wax, and very sticky.
        uses:
          - on: column
            with: duster
            verbs: [make, fix, wax, stick]
            sets: sandals-winged
            spends: [duster, candle]
            text: You wax the feathers to your heels, and soar, feet first. You seize $thePrize just as your wings melt, and descend by a quicker method.
            hint: Feathers and wax would make wings, to reach the top of the column.
          - on: duster
            with: column
            verbs: [stick, wax]
            sets: sandals-winged
            spends: [duster, candle]
            text: You wax the feathers to your heels, and soar, feet first. You seize $thePrize just as your wings melt, and descend by a quicker method.
            hint: Feathers and wax would make wings, to reach the top of the column.
          - on: column
            text: Wax alone would only fix you more firmly to the ground. It needs feathers.
          - on: duster
            text: Wings they would make, but for one flight only. Save it for the foot of something tall.
    decoys:
      marble-wing:
        aliases: wing
        in: elsewhere
        verbs: fly, flap, wear
        description: It fell off a statue of Victory, straight down.
        uses:
          - on: column
            unless: sandals-winged
            text: It has flown once, and there is still a dent in Greece. Real feathers are needed.
          - text: You flap it. The earth, mother of all, holds you closer.

  cyclops-answered:
    kind: threat
    in: forge
    after: The Cyclops stands aside, proud of having let Nobody through.
    death: The Cyclops takes you for a rivet. You are now part of a very fine gate, and poets come to describe you.
    things:
      cyclops:
        name: Cyclops
        article: the
        aliases: giant, guard, eye, hammer
        is: person
        in: here
        description: One eye has he, and one idea. Nobody may pass, and he would be glad to meet this Nobody, if it came with its name in writing.
        threat:
          appears: The Cyclops, a one-eyed giant, guards the way $way with a hammer. “NOBODY may pass,” he says, “so if you aren’t Nobody, hop it.” To pass or to linger is doom. Safety lies to the $back.
          warnings:
            - The Cyclops spits on his hands, and it is as a wave breaking.
            - The hammer rises. Prove that you are Nobody, O messenger, or flee $back.
        replies:
          talk: “They all say that they’re Nobody,” he says. “I want it in writing.”
          attack, push: You smite him on the ankle. He does not hear about it.
      badge:
        name: staff badge
        aliases: badge, name badge
        in: anywhere
        verbs: wear, show, give
        description: It was made for you by a god who asked who you were, and was told. It says HELLO, I AM NOBODY.
        uses:
          - on: cyclops
            verbs: [fool, trick]
            sets: cyclops-answered
            spends: [badge, cyclops]
            reveals: calm-cyclops
            text: You put on the badge, and he reads it with his finger. “Nobody! At last! You may pass.” He begs the badge as a keepsake.
            hint: The Cyclops will let Nobody pass, and believes what he reads.
          - text: All here know that already. Keep it for one who asks.
      calm-cyclops:
        name: Cyclops
        article: the
        aliases: giant, guard, eye, hammer
        is: person
        kind: scenery
        description: Tonight he will tell his mother that Nobody was nice to him, and she will not understand.
        replies:
          talk: “I am talking to Nobody,” he says proudly.
    decoys:
      vip-pass:
        name: purple ticket
        aliases: ticket
        in: anywhere
        verbs: show
        description: It declares that the bearer is Somebody.
        uses:
          - on: cyclops
            text: “Somebody!” roars the Cyclops. “That’s just who I was told to look out for.”

  hydra-divided:
    kind: threat
    in: stables
    after: The Hydra lies in a corner, tied in one great knot, and still arguing.
    death: The Hydra cannot agree which head should eat you, so they take turns to lick you until you are worn away. The Muse declines to sing of it.
    things:
      hydra:
        name: Hydra
        article: the
        aliases: monster, heads, head, necks
        is: animal
        in: here
        description: Nine heads, and each believes itself the best. They agree on nothing but you. One prize among them would start a war.
        threat:
          appears: The Hydra, a monster of nine jealous heads, sprawls across the way $way. Each is boasting that it is the finest. Pass or tarry, and you perish. The way $back is free of doom.
          warnings:
            - Nine heads turn towards you, and each says that it saw you first.
            - Nine napkins are tucked in. Give them one prize to quarrel over, or fly $back.
        replies:
          attack, cut: For each head lost it grows two, and there is talk enough already.
          talk: “Which of us is best?” they hiss. Words will not do. They want to see an award.
      wreath:
        name: laurel wreath
        aliases: wreath, laurel, prize, crown, award
        in: anywhere
        verbs: give, throw, award, present, toss
        description: Its ribbon says FIRST PRIZE. It would fit one head, and one only.
        uses:
          - on: hydra
            verbs: [crown, distract, award]
            sets: hydra-divided
            spends: [wreath, hydra]
            reveals: knotted-hydra
            text: “For the best head,” you cry, and toss it up. Over and under go the nine necks, and round, and through. The wreath is eaten in the confusion.
            hint: The Hydra’s heads would fight over a single prize.
          - on: eros
            text: One ring it has, and no spot in the middle. Through the hole he can see you.
        replies:
          wear: You have not come first in anything, O messenger, and it would be noticed.
      knotted-hydra:
        name: Hydra
        article: the
        aliases: monster, heads, knot
        is: animal
        kind: scenery
        description: Sailors will come from far away to learn that knot.
        replies:
          talk: Nine voices explain whose fault it was.
    decoys:
      shears:
        name: pair of shears
        aliases: shears
        in: elsewhere
        description: Loppers of hedges. Whatever they cut grows back twice as thick.
        uses:
          - on: hydra
            text: Cut off one head, and two grow. That is how it got to nine.
          - on: achilles
            unless: achilles-nipped
            text: They nip, but they cannot sidle, and he watches your hands. Find something that does both.

  cupid-aimed:
    kind: threat
    in: nursery
    after: Eros is shooting at a plate on the wall. The plate has begun to have feelings for the nail.
    death: The arrow strikes, and the first thing that you see is a coat hook. You give up your career to be near it.
    things:
      eros:
        name: Eros
        article: none
        aliases: cupid, baby, god, bow, arrow, child
        is: person
        in: here
        description: Whoever he hits falls in love for ever. He means no harm. He would far rather shoot at something with rings on it, and a spot in the middle.
        threat:
          appears: Eros, the baby god of love, hovers in the way $way with a new bow and no proper target. Pass or stay, and you will be the target, and there your tale will end. No arrow flies to the $back.
          warnings:
            - Eros, the far-dribbling, fits an arrow to the string.
            - Eros shuts one eye. Give him something better to aim at, or withdraw $back.
        replies:
          talk: “Keep still,” says the conqueror of gods and men.
          attack, take, push: He is a baby, and his mother is a goddess. Think again, O rash one.
      wall:
        aliases: nail
        kind: scenery
        in: here
        description:
          - if: cupid-aimed
            text: The nail has a plate on it now, and has never been so happy.
          - High up in the wall is one nail, well placed for hanging things.
      plate:
        name: painted plate
        aliases: plate, target, dish
        in: elsewhere
        verbs: give, show, hang, throw, put, place
        description: A white ring, a blue ring, a red ring, and in the very middle one yellow spot, which may be egg.
        uses:
          - on: eros
            verbs: [distract, hang]
            sets: cupid-aimed
            spends: [plate, eros]
            reveals: [busy-eros, hung-plate]
            text: You hang the plate upon a high nail. “Bullseye!” cries the god, in advance, and forgets that you were born.
            hint: Eros wants a target, with rings and a spot in the middle.
          - on: wall
            verbs: [hang]
            sets: cupid-aimed
            spends: [plate, eros]
            reveals: [busy-eros, hung-plate]
            text: You hang the plate upon a high nail. “Bullseye!” cries the god, in advance, and forgets that you were born.
            hint: Eros wants a target, with rings and a spot in the middle.
      busy-eros:
        name: Eros
        article: none
        aliases: cupid, baby, god, bow
        is: person
        kind: scenery
        description: He hits it one time in five. This explains a good deal about love.
        replies:
          talk: “Shush,” says Love, and misses.
      hung-plate:
        name: painted plate
        aliases: plate
        kind: scenery
        description: It is devoted to the nail, and it is hoped that there will be saucers.
    decoys:
      rattle:
        in: anywhere
        verbs: shake
        description: Loud-sounding, the delight of infants who have not yet been given weapons.
        uses:
          - on: eros
            text: He is too old for that, by four thousand years. He wants something to aim at.
          - on: justice
            unless: justice-bluffed
            text: “That is hail, at best,” says Justice. “Zeus booms.”
          - text: It rattles. No god comes.

  oracle:
    kind: riddle
    in: scullery
    before: The Oracle, who sees the future, has set her stool before the door to the $way, for the sake of the steam.
    after: The Oracle has moved her stool from the door, as she always knew that she would.
    lock:
      asks: “It is foretold,” she moans, “that you will say a certain word, and I shall budge up.”
      opens: “I knew that you would say that,” says the Oracle, and budges up.
    things:
      seer:
        name: Oracle
        article: the
        aliases: stool, door, steam, woman
        is: person
        kind: scenery
        in: here
        description: All that is to come lies open to her. Nobody will sit with her at the theatre.

  muse:
    kind: riddle
    in: library
    before: The Muse herself, giver of poems, lies on the floor across the door to the $way. She has been asked to sing once too often.
    after: The Muse is at her desk, scribbling, and the door is clear.
    lock:
      asks: “Sing, Muse, sing, Muse, all day long,” she says. “Well, I am stuck for a word. You tell me one, for a change.”
      opens: “It even scans!” She springs up from the doorway, and is inspired, and does not give you the credit.
    things:
      poet:
        name: Muse
        article: the
        aliases: door, desk, goddess
        is: person
        kind: scenery
        in: here
        description: Ink-fingered, daughter of Memory. She wishes it known that she did not choose to sing about you.

  forgetful-butler:
    kind: riddle
    in: banquet
    before: The butler of the gods stands before the door to the $way. He has been at the Water of Forgetfulness, thinking that it was the lemonade.
    after: The butler holds the door open, and wonders who for.
    lock:
      asks: “None may pass without the word,” he proclaims. “I had it a moment ago. I can tell you what it was like.”
      opens: “The very word!” he cries, and flings wide the door. “What was?”
    things:
      butler:
        aliases: door, man
        is: person
        kind: scenery
        in: here
        description: Stately he is, and silver-haired, and he has written BUTLER on his cuff.
