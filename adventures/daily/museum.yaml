# The voice is a well-bred burglar’s, who only ever breaks in to put things right.

start: skylight
ways:
  - You can tiptoe $ways.
  - You could slip $ways.
  - From here you can creep $ways.
replies:
  shout, sing: You do it in a whisper, like a professional.
  listen: A pipe gurgles, and ten thousand labels keep their opinions to themselves.
  jump, dance: Not in these soles. They were chosen for sneaking.
  hide: You stand very still and look Etruscan. Nobody comes.
  sneeze: You press a finger under your nose until the danger has passed.

goals:
  portrait:
    title: The Duchess Goes Home
    summary: Break into the museum, and put a painting back before anyone sees that it has gone.
    intro: |
      Your grandfather stole one painting in his life, and felt dreadful. Tonight you came to put it back, but you sneezed on the way down the rope, and your things went all over the museum.
      Find the miniature and its gold nail, and hang the Duchess in the Long Gallery before morning.
    in: gallery
    before: Between two admirals is a pale patch on the wall, the size of a biscuit.
    things:
      patch:
        name: pale patch
        aliases: wall, gap, space
        kind: scenery
        in: here
        description: The Duchess hung here for two centuries. The hole for her nail is still there.
      miniature:
        aliases: duchess, painting, portrait, picture
        in: anywhere
        verbs: hang, return, replace
        description: The Duchess, two inches high, looking as if somebody has kept her waiting for sixty years.
        uses:
          - on: patch
            with: nail
            verbs: [hang, fix]
            ends: won
            text: You press the nail home, hang the Duchess on it and put her straight.
            hint: The Duchess and her nail belong in the Long Gallery.
          - on: patch
            text: She has nothing to hang from. Her gold nail is somewhere in the museum.
          - on: camera
            unless: camera-fooled
            text: The guard would wonder why the Duchess was staring at him. It must be a picture of this room.
          - text: She will be hung in the Long Gallery, or nowhere.
      nail:
        name: gold nail
        in: anywhere
        verbs: hammer, hang, press
        description: The Duchess would not be seen on any other.
        uses:
          - on: patch
            with: miniature
            verbs: [hammer]
            ends: won
            text: You press the nail home, hang the Duchess on it and put her straight.
            hint: The Duchess and her nail belong in the Long Gallery.
          - on: patch
            text: A nail by itself is modern art. Bring the miniature too.
          - on: mummy
            text: One does not nail a king. It needs something meant for cloth.
    ending: In the morning the curator walks past her twice. Then he sits down on the floor, takes out his notebook, and crosses out the oldest thing on his list.

  dinosaur:
    title: A Bone to Put Back
    summary: The great lizard is unveiled at nine, and is two bones short.
    intro: |
      The museum unveils its new dinosaur at nine tomorrow, in front of the mayor. Unfortunately your dog came on the afternoon tour, and has hidden two pieces of it about the building.
      Find the tooth and the tail bone, and get them back into the skeleton in the Great Hall. The dog is waiting in the van, and is not sorry.
    in: great-hall
    before: The skeleton of the great lizard fills the room, with a gap at each end.
    things:
      skeleton:
        aliases: dinosaur, lizard, great lizard, gap, gaps
        kind: scenery
        in: here
        description: It balances on one steel pole. With a piece added at only one end, it would tip over.
      tooth:
        in: anywhere
        verbs: return, replace
        description: Seventy million years old, and only slightly chewed.
        uses:
          - on: skeleton
            with: tail-bone
            verbs: [fix]
            ends: won
            text: You balance the tail bone on one end, run, and pop the tooth in at the other.
            hint: The skeleton in the Great Hall needs both of its pieces at once.
          - on: skeleton
            text: The whole beast begins to bow. You take the tooth out again, until you have the tail bone too.
          - on: watchdog
            text: He has plenty of his own, and means to use them on footwear.
      tail-bone:
        aliases: bone
        in: anywhere
        verbs: return, replace
        description: The very last one, which did the wagging. You can see why the dog took an interest.
        uses:
          - on: skeleton
            with: tooth
            verbs: [fix]
            ends: won
            text: You balance the tail bone on one end, run, and pop the tooth in at the other.
            hint: The skeleton in the Great Hall needs both of its pieces at once.
          - on: skeleton
            text: The whole beast begins to sit. You take the bone off again, until you have the tooth too.
          - on: watchdog
            text: One dog has had it already, and this one cares only for footwear.
    ending: At nine the mayor pulls the cord, and says that it is wonderful how complete it is. You clap from the back, holding the lead very short.

  clock:
    title: Stealing Time
    summary: The museum’s great clock has stopped, and so has everything else.
    intro: |
      The museum’s great clock stopped at one minute to midnight, and the whole town has been stuck there for what would be a week. Nobody can get in to mend it, because the museum opens at ten. They have sent for a burglar.
      Find the clock’s lost cog and its winding key, and start it again in the Clock Room.
    in: clock-room
    before: The great clock stands with its little door open and both hands nearly up.
    things:
      great-clock:
        aliases: clock, works, hands, door, face, gap, hole
        kind: scenery
        in: here
        description: Its works have a gap for one cog, and its face has a hole for a winding key.
      cog:
        in: anywhere
        verbs: fit, replace, return
        description: Brass, with sixty teeth, one of them a little worn from all the waiting.
        uses:
          - on: great-clock
            with: winder
            verbs: [fix, wind, start]
            ends: won
            text: You slip the cog into its place, and wind until the clock clears its throat.
            hint: The great clock needs its cog, and then winding.
          - on: great-clock
            text: It would fit, but nothing would turn it. Bring the winding key too.
          - on: turnstile
            unless: turnstile-paid
            text: It is flat and round, but its teeth would jam the slot. Besides, the great clock is waiting for it.
      winder:
        name: winding key
        aliases: key, winder
        in: anywhere
        verbs: wind, turn
        description: Its label says “Every Tuesday, without fail.”
        uses:
          - on: great-clock
            with: cog
            ends: won
            text: You slip the cog into its place, and wind until the clock clears its throat.
            hint: The great clock needs its cog, and then winding.
          - on: great-clock
            text: It spins, and drives nothing. There is still a cog missing.
    ending: Midnight strikes, and then, in something of a rush, a week of breakfasts. You are away over the roofs before it is Thursday.

rooms:
  skylight:
    name: Entrance Hall
    description: Your rope hangs from the skylight, beside a box for donations.
    scenery:
      rope, skylight: That is your way out, once the job is done. To use the door would feel like visiting.
      box, donations: You have already put something in, and would never take anything out. One has standards.
    replies:
      donate, pay: You gave on the way down. One does not like to be showy.
  gallery:
    name: Long Gallery
    description: Two hundred portraits follow you with their eyes, having nothing else to follow you with.
    scenery:
      portraits, admirals, admiral: They all have the same nose. It was handed down with the house.
  great-hall:
    name: Great Hall
    description: Rows of gilt chairs are set out for the morning.
    scenery:
      chairs, chair: The mayor’s is the one with the cushion.
  clock-room:
    name: Clock Room
    description: Ninety small clocks line the walls, all waiting to be told.
    scenery:
      small clocks, clocks: They take their time from the big one.
  gems:
    name: Gem Room
    description: Diamonds glitter in their cases. You keep your hands in your pockets and think of other things.
    scenery:
      diamonds, cases, gems: Paste, paste, real, paste. You can’t help it.
    replies:
      steal, rob: You are not that kind of burglar. It is rather a sore point in the family.
  armour:
    name: Armoury
    aliases: armory
    description: Pikes and halberds are arranged on the walls in the shape of flowers.
    scenery:
      pikes, halberds, flowers: It is the most dangerous bunch of daisies that you have ever seen, and too well bolted to pick.
  shop:
    name: Gift Shop
    description: Here the whole of human history is available as a tea towel.
    scenery:
      tea towel, tea towels, towels: The Bronze Age is two for one.
    replies:
      buy: The till is shut, and you would never take a thing without a receipt.
  mummies:
    name: Egyptian Room
    called: the Egyptian room
    description: Painted people walk sideways round the walls, as you were taught to.
    scenery:
      people, painted people, walls: Their technique is excellent.
  whales:
    name: Whale Hall
    description: A blue whale hangs from the ceiling, looking as surprised about it as ever.
    scenery:
      whale, blue whale: It is made of plaster, and dusted once a year by somebody brave.
  cafe:
    name: Tea Room
    description: The chairs are up on the tables. Under a glass dome sits a scone that may be an exhibit.
    scenery:
      scone, dome: Late Victorian, you would say.
      chairs, tables: They have their feet up for the night.
  birds:
    name: Bird Room
    description: Stuffed birds stand about on twigs, each in the middle of a remark.
    scenery:
      birds, stuffed birds, twigs: The dodo has the air of having said so all along.
  pots:
    name: Pottery Room
    description: Everything in here has been broken once already, and is bracing itself.
    scenery:
      pots, pottery: Mostly glue, by weight.
  engines:
    name: Engine Hall
    description: Great green engines stand in a row, polished by men who would rather they were dirty.
    scenery:
      engines, engine: Each once did the work of forty horses, and now does that of a sideboard.
  office:
    name: Curator’s Office
    description: Every object in here has a label, including the desk, the carpet and the labels.
    scenery:
      desk, labels, label: “Desk, oak, in use.”
      carpet: “Carpet, late, worn.”
  statues:
    name: Sculpture Court
    description: Marble heroes stand in the moonlight, with eleven arms between the twenty of them.
    scenery:
      heroes, statues, statue, marble heroes: They look as if they had all been about to point at something.
  cloakroom:
    name: Cloakroom
    description: Numbered pegs run round the walls. One coat has been waiting since 1974.
    scenery:
      coat, pegs, peg: It has come back into fashion twice.
  insects:
    name: Insect Room
    description: Nine thousand beetles are laid out in drawers, in order of shininess.
    scenery:
      beetles, drawers, beetle: Somebody loved them very much, and it did them no good.
  maps:
    name: Map Room
    called: the map room
    description: The charts on the walls are confident, beautiful and wrong.
    scenery:
      charts, chart: Wherever the artist got tired, there is a sea monster.
  music:
    name: Music Room
    description: Harps and hurdy-gurdies stand under dust sheets, like a shy orchestra.
    scenery:
      harps, harp, hurdy-gurdies, sheets, dust sheets: You give them a wide berth. One twang can end a career.
    replies:
      play, pluck, strum, twang: One twang can end a career. You put your hands behind your back.
  coins:
    name: Coin Room
    description: Three hundred emperors look to the right, each hoping to see who comes next.
    scenery:
      emperors, emperor, coins: They are behind glass, and not yours to spend. Some reigned for less time than it took to do the nose.

puzzles:
  beams-shown:
    kind: gate
    in: gems
    before: A notice beside the arch to the $way warns of alarm beams, which you can’t see.
    after: Red beams show in a haze of powder across the arch, with plenty of room to step between them.
    refusal: You could step through those beams with ease, if only you could see them. A cloud of fine dust would show them up.
    things:
      beams:
        name: alarm beams
        article: some
        aliases: beam, arch, notice, alarm, lasers
        kind: scenery
        in: here
        description:
          - if: beams-shown
            text: Five of them, and the gaps are frankly insulting.
          - They are invisible in clean air. A cloud of fine dust would show them up.
      compact:
        name: powder compact
        aliases: powder, face powder, puff
        in: anywhere
        verbs: blow, puff, open, throw, sprinkle
        description: Somebody’s face powder, so fine that one breath would make a cloud of it.
        uses:
          - on: beams
            verbs: [reveal, show, dust, blow, puff]
            sets: beams-shown
            spends: compact
            text: You blow all the powder at the arch, and five red lines appear, smelling of violets. The empty compact you tidy away.
            hint: The alarm beams would show in a cloud of something fine.
          - text: There is only enough powder for one good puff. Save it for where a cloud would help.
    decoys:
      gravel:
        name: bag of gravel
        aliases: gravel, bag
        in: anywhere
        description: Geological samples, each as heavy as a marble.
        uses:
          - on: beams
            unless: beams-shown
            text: It would not hang in the air. It would just set off the alarm forty times.
          - on: jar
            unless: jar-floated
            text: That works when there is water in the jar already. In a dry one, it would only bury the dish.

  visor-oiled:
    kind: gate
    in: armour
    before: A suit of armour stands beside the doorway to the $way, with one arm rusted straight across the opening.
    after: The suit of armour stands beside the doorway, saluting.
    refusal: The arm is in the way, and its elbow is so rusty that moving it would wake the street. It needs grease of some kind.
    things:
      suit:
        name: suit of armour
        aliases: suit, armour, armor, arm, elbow, knight, doorway, rust
        kind: scenery
        in: here
        description:
          - if: visor-oiled
            text: It has not felt so supple since Agincourt.
          - Its elbow is one lump of rust. Anything greasy would loosen it.
        replies:
          push, pull, lift, turn:
            - if: visor-oiled
              text: Let it have its moment.
            - It begins a shriek, and you stop. The elbow needs grease.
      butter:
        name: pat of butter
        aliases: butter, pat
        in: anywhere
        verbs: spread, rub, smear, grease
        description: From the tea room, wrapped in gold foil. It has gone soft and very greasy.
        uses:
          - on: suit
            verbs: [grease, oil, butter, loosen, lubricate, rub, smear, spread]
            sets: visor-oiled
            spends: butter
            text: You butter the elbow, right to the edges. The arm rises without a sound, and stays up in a salute.
            hint: The armour’s rusty elbow wants something greasy.
        replies:
          eat: Not without toast.
    decoys:
      oil-painting:
        name: oil sketch
        aliases: oil, sketch
        in: anywhere
        description: A very small cow, in oils. They dried in 1790.
        uses:
          - on: suit
            unless: visor-oiled
            text: It is the right word, but there has been nothing slippery about it for two centuries.
          - on: camera
            unless: camera-fooled
            text: The guard would notice a cow. It must be a picture of this room.

  turnstile-paid:
    kind: gate
    in: shop
    before: A turnstile bars the way $way. It takes coins, and is known not to be fussy.
    after: The turnstile spins freely, and smells of cocoa.
    refusal: The turnstile wants a coin, or anything of that shape. You would never climb over. That is stealing.
    things:
      turnstile:
        aliases: slot
        kind: scenery
        in: here
        description:
          - if: turnstile-paid
            text: It has never been so well paid.
          - Its slot will take anything that is flat, round and gold. It does not check the rest.
        replies:
          climb, jump:
            - if: turnstile-paid
              text: There is no need. You are a paying visitor.
            - Without paying? You are a burglar, not a cheat.
      doubloon:
        name: chocolate doubloon
        aliases: chocolate, coin
        in: anywhere
        verbs: pay, spend, insert, give, put, drop
        description: Flat, round and gold, at least on the outside.
        uses:
          - on: turnstile
            verbs: [pay]
            sets: turnstile-paid
            spends: doubloon
            text: You drop the doubloon in the slot. The turnstile thinks it over, swallows, and lets go.
            hint: The turnstile only cares what a coin looks like.
        replies:
          eat: Not while it might still pass for money.
    decoys:
      banknote:
        aliases: note, money
        in: anywhere
        description: A million marks, from a bad year. It is oblong and limp.
        uses:
          - on: turnstile
            unless: turnstile-paid
            text: The slot spits it out. It is the shape that counts, and not the sum.

  prize-fished:
    kind: keeper
    in: engines
    before: Through an iron grating in the floor you can see $aPrize, lying in a steel tray a yard below.
    after: The grating in the floor has nothing under it now but an empty tray.
    withheld: Your fingers won’t go through the grating, and the steel tray is a yard down. Something that pulls at steel could lift it.
    things:
      grating:
        aliases: grate, tray, steel tray, floor, iron grating, slot
        kind: scenery
        in: here
        description:
          - if: prize-fished
            text: The tray holds nothing but the hope of another visitor.
          - It is bolted down, with a slot along one side. The tray below is steel, and would come up to anything that attracted it.
      fishing-game:
        name: toy fishing rod
        aliases: rod, toy, magnet, line, fishing rod
        in: anywhere
        verbs: fish, lower, dangle, cast, reel
        description: It folds up small. Where the hook should be, it has a surprisingly strong magnet.
        uses:
          - on: grating
            verbs: [lift, raise, fish, lower, reel]
            sets: prize-fished
            spends: fishing-game
            text: You lower the magnet, and reel the tray up to the slot. You land $thePrize, and the rod, having caught something at last, falls to bits.
            hint: The tray under the grating is made of steel.
          - on: jar
            unless: jar-floated
            text: The dish is cork, and the magnet takes no interest in it. But cork floats.
          - on: cat
            unless: cat-moved
            text: The cat does not get up for things that merely dangle. They have to run.
          - text: Nothing bites. Save it for some steel that is out of reach.
    decoys:
      tongs:
        name: pair of sugar tongs
        aliases: tongs, sugar tongs
        in: anywhere
        description: Silver, dainty and three inches long.
        uses:
          - on: grating
            unless: prize-fished
            text: They reach three inches. That leaves thirty-three.
          - on: jar
            unless: jar-floated
            text: They are three inches long, and the jar is a good deal more.

  cat-moved:
    kind: keeper
    in: cafe
    before: The museum cat is asleep on the counter, with one paw over $aPrize.
    after: The museum cat is under the counter, being a tiger.
    withheld: One claw comes out, by way of a remark. The cat will only get up for something that it can chase.
    things:
      cat:
        name: museum cat
        aliases: paw, counter
        is: animal
        kind: scenery
        in: here
        description:
          - if: cat-moved
            text: It has not been so happy since it was a god.
          - It is too well fed to be bribed, but its feet are twitching. It is dreaming of a chase.
        replies:
          wake, push, pet, scare, talk:
            - if: cat-moved
              text: It is busy. Tigers do not see visitors.
            - It opens one eye, finds that you are not a mouse, and loses interest.
      mouse:
        name: clockwork mouse
        aliases: toy mouse
        in: anywhere
        verbs: wind, wind up, release, give, throw, put, place, drop
        description: Tin, with a string tail. Wind it up, and it runs as if it had somewhere to be.
        uses:
          - on: cat
            verbs: [distract, lure]
            sets: cat-moved
            spends: mouse
            text: You wind the mouse and let it go. The cat pours itself off the counter, and you pocket $thePrize.
            hint: The cat would get up for a chase.
          - text: It would only run under something. Wait until it has an audience.
    decoys:
      sardine:
        name: fossil sardine
        aliases: sardine, fish, fossil
        in: anywhere
        description: It is forty million years past its best, and has not moved in all that time.
        uses:
          - on: cat
            unless: cat-moved
            text: The cat is not hungry, and nobody could chase this.

  jar-floated:
    kind: keeper
    in: pots
    before: At the bottom of a tall Greek jar, too narrow for your arm, a cork dish holds $aPrize.
    after: The Greek jar is full to the brim, for the first time since Homer.
    withheld: The jar is too deep, and far too precious to tip. But cork floats.
    things:
      jar:
        name: Greek jar
        aliases: dish, cork, cork dish, vase, amphora
        kind: scenery
        in: here
        description:
          - if: jar-floated
            text: It doesn’t leak a drop. They knew how to make them.
          - It is quite dry inside. The painting on it shows a thirsty crow, who got what it wanted by raising the level.
        replies:
          break, push, turn, take: It has lasted for twenty-five centuries, and it is not going to end with you.
      fire-bucket:
        aliases: bucket, water
        in: elsewhere
        verbs: pour, empty, tip, throw
        description: Red, and full of water.
        uses:
          - on: jar
            verbs: [fill, pour]
            sets: jar-floated
            spends: fire-bucket
            text: You pour the water in, and tidy the bucket away. The cork dish rises like a butler in a lift, and you accept $thePrize.
            hint: The dish at the bottom of the jar would float.
          - on: ice
            text: This water is cold, and would only make more ice. It has to be boiling.
          - on: urn
            text: The bucket is full already, and would not keep anything hot.
          - on: polisher
            text: It can’t tell a wet floor from a dry one. It goes by what it reads.
          - on: cat
            unless: cat-moved
            text: You are a burglar, not a monster.
          - text: Nothing here is on fire, or in need of floating.
    decoys:
      hammer:
        name: geologist’s hammer
        aliases: hammer
        in: anywhere
        description: It is the quick way into most things.
        uses:
          - on: jar
            unless: jar-floated
            text: You are shocked at yourself. There must be a way that leaves the jar whole.
          - on: ice
            text: That would be heard in the next county. Melting is quieter.
          - on: crow
            text: Not on an exhibit. Changing its label would be kinder.

  camera-fooled:
    kind: gate
    tricky: true
    in: statues
    before: A security camera stares at the doorway to the $way.
    after: The security camera is admiring a postcard.
    refusal: The camera would see you. It needs a picture of this room to look at instead, and something to stick it on with.
    things:
      camera:
        name: security camera
        aliases: lens, doorway
        kind: scenery
        in: here
        description:
          - if: camera-fooled
            text: It reports that all is well, and wishes you were here.
          - If it went dark, the guard would come. But a picture of this very room, stuck over the lens, would keep it happy all night.
      postcard:
        aliases: card
        in: anywhere
        verbs: stick, attach, show, hold
        description: It shows the Sculpture Court by moonlight, with nobody in it.
        uses:
          - on: camera
            with: toffee
            verbs: [cover, fool, block, stick]
            sets: camera-fooled
            spends: [postcard, toffee]
            reveals: stuck-postcard
            text: You give the toffee one chew, and stick the postcard over the lens with it. The view is, if anything, improved.
            hint: The camera needs a picture of its own room, and something sticky to hold it.
          - on: camera
            text: It is the very picture, but it slides off. It needs something sticky.
      toffee:
        in: anywhere
        verbs: stick, attach
        description: The kind that takes out fillings. It would stick anything to anything.
        uses:
          - on: camera
            with: postcard
            verbs: [cover, fool, block, stick]
            sets: camera-fooled
            spends: [postcard, toffee]
            reveals: stuck-postcard
            text: You give the toffee one chew, and stick the postcard over the lens with it. The view is, if anything, improved.
            hint: The camera needs a picture of its own room, and something sticky to hold it.
          - on: camera
            text: A camera that saw only toffee would raise the alarm. It needs a picture to look at.
          - on: postcard
            text: They will stick together well enough. Do it where there is a camera to stick them on.
          - on: watchdog
            text: Sweets are bad for dogs, and it is footwear that he wants to chew.
          - on: mummy
            text: Toffee, on linen of that age? The curator would weep. Cloth should be pinned.
        replies:
          eat, chew: You would not be able to speak until Easter. Save it for sticking something up.
      stuck-postcard:
        name: postcard
        aliases: card, toffee
        kind: scenery
        description: It will be there when the statues are dust. That was good toffee.
    decoys:
      poster:
        name: poster of the whale
        aliases: poster
        in: anywhere
        description: A fine picture of a whale, under the sea.
        uses:
          - on: camera
            unless: camera-fooled
            text: The guard is not quick, but he would wonder why the Sculpture Court was under water.

  curators-code:
    kind: gate
    tricky: true
    in: office
    before: A steel door leads $way.
    after: The steel door stands ajar.
    lock:
      asks: The steel door has a keypad, labelled “Keypad. Code is the year of my great discovery.” The curator’s medal and newspaper cutting might tell you when that was.
      opens: The keypad beeps modestly, and the steel door swings open.
      code: 1987
      hint: The curator’s medal and his newspaper cutting tell the year between them.
    things:
      steel-door:
        aliases: door, keypad
        kind: scenery
        in: here
        description: The curator is proud of his discovery, and has left mementos of it all over the museum.
      medal:
        in: anywhere
        description: It says “To the Curator, 1997, on the anniversary of his great discovery.” It doesn’t say which anniversary.
        uses:
          - on: turnstile
            unless: turnstile-paid
            text: It is twice the size of the slot, and the curator would never get over it.
      cutting:
        name: newspaper cutting
        aliases: newspaper, paper
        in: anywhere
        description: It says “CURATOR GETS MEDAL, TEN YEARS AFTER FINDING NEW KIND OF SPOON.” The date is torn off.
    decoys:
      birthday-balloon:
        in: anywhere
        description: It says “To the Curator, born 1950, and still in fair condition.” Being born was hardly his discovery.

  ice-melted:
    kind: keeper
    tricky: true
    in: whales
    before: The polar display has a real block of ice, and deep inside it you can make out $aPrize.
    after: The polar display is now a puddle, which is at least up to date.
    withheld: There is a foot of ice in the way. It would take something boiling to melt it.
    things:
      ice:
        name: block of ice
        aliases: ice, block, display, polar display
        kind: scenery
        in: here
        description: It is as hard as marble. Boiling water would see to it.
        replies:
          break, attack, cut: That would be heard in the next county. Melting is quieter.
      urn:
        name: tea urn
        aliases: tap, boiling water, hot water
        kind: fixed
        in: elsewhere
        description: The night staff wheel it about and forget it. It is still on the boil, and has a tap.
        replies:
          use, turn, open, take: You can’t carry boiling water in your hands. It needs something that will keep it hot.
      flask:
        name: empty flask
        aliases: thermos
        in: anywhere
        description: An explorer’s flask, which kept his cocoa hot all the way to the Pole.
        uses:
          - on: urn
            verbs: [fill, turn, open, take]
            spends: flask
            gives: hot-flask
            text: You fill the flask with boiling water, and screw the top down.
            hint: The flask could carry something hot, and the urn has plenty.
          - on: ice
            text: It is empty, and is good for nothing until it holds something boiling.
        verbs: fill
      hot-flask:
        name: flask of boiling water
        aliases: flask, water, thermos
        verbs: pour, empty, tip, throw
        description: It is as hot as when you filled it, and will be for days.
        uses:
          - on: ice
            verbs: [melt, thaw, pour]
            sets: ice-melted
            spends: [hot-flask, ice]
            reveals: puddle
            text: You pour the water over the ice, which gives up with a sigh. You pick $thePrize out of the slush, and tidy the flask away.
            hint: You have what it takes to melt the ice.
          - on: jar
            unless: jar-floated
            text: Boiling water would crack it. It needs cold, and much more of it.
          - text: Not on the parquet. Save it for something that needs melting.
      puddle:
        aliases: display, polar display, slush, ice
        kind: scenery
        description: It is the same exhibit, differently arranged.
    decoys:
      candle:
        name: wax candle
        in: anywhere
        description: It comes from a model of a Tudor kitchen, and its flame is painted cardboard.
        uses:
          - on: ice
            text: The flame is very well painted, but the ice is not taken in.
          - on: suit
            unless: visor-oiled
            text: The wax is as hard as wood, and only flakes. The elbow needs something soft and greasy.

  crow-beheaded:
    kind: keeper
    tricky: true
    in: birds
    before: A stuffed crow, whose label says CROW in pencil, has $aPrize clamped in its beak.
    after: A small, puzzled cow stands on one of the twigs, over a label that says COW.
    withheld: The beak is wired shut. But in this museum a thing is whatever its label says, and some animals have no beak.
    things:
      crow:
        name: stuffed crow
        aliases: label, beak, r, letter, letter r, cow
        kind: scenery
        in: here
        description: In this museum a thing is whatever its label says. Erase one letter of CROW, and it would be an animal with no beak at all.
        replies:
          talk, say: It is what is written on the label that counts, and that is only pencil. Find something to rub a letter out.
          take: It is wired to its twig. The label is only in pencil, though, and could be erased.
      cow:
        aliases: label
        kind: scenery
        description: It is the only cow in the Bird Room, and is trying to look as if it could fly.
      eraser:
        aliases: rubber
        in: anywhere
        verbs: rub, rub out, erase
        description: Shaped like a pyramid, from the gift shop. It makes short work of pencil.
        uses:
          - on: crow
            verbs: [erase, rub, rub out, edit, change, delete]
            sets: crow-beheaded
            spends: [crow, eraser]
            reveals: cow
            text: You rub out the R, which uses up the eraser. The crow is now a cow, whose mouth falls open, and you catch $thePrize.
            hint: The crow’s label is only in pencil, and would name another animal with one letter less.
          - text: It is only good for one letter. Save it for a label in pencil.
    decoys:
      pen:
        name: fountain pen
        in: anywhere
        description: It is good for adding letters, and no good for taking them away.
        uses:
          - on: crow
            text: You could make it a CROWD, but then there would be witnesses.

  watchdog-fed:
    kind: threat
    in: cloakroom
    after: From behind the coat comes the sound of a dog enjoying a slipper.
    death: The dog sits on you until morning. You are found, labelled, and put in a case marked “Burglar, common”.
    things:
      watchdog:
        aliases: dog, mastiff
        is: animal
        in: here
        description: He has had his dinner. What he wants is something to chew, and he is looking hard at your footwear.
        threat:
          appears: A watchdog the size of a sofa lies across the way $way, gazing at your shoes. Pass him or linger, and he will have them. It is safe to the $back.
          warnings:
            - The watchdog gets up. It takes some time.
            - The watchdog licks his lips at your left foot. Give him something else to chew, or go $back.
        replies:
          pet, talk, scare, attack: He is not listening. He is thinking about footwear.
      slipper:
        in: anywhere
        verbs: give, throw, offer, put, place, drop
        aliases: shoe, footwear
        description: It belonged to a famous poet, and looks very chewable.
        uses:
          - on: watchdog
            verbs: [feed, distract]
            sets: watchdog-fed
            spends: [slipper, watchdog]
            reveals: busy-dog
            text: You offer the slipper. He takes it behind the coat, to be alone with literature.
            hint: The watchdog wants footwear, and it need not be yours.
      busy-dog:
        name: watchdog
        aliases: dog, mastiff, slipper
        is: animal
        kind: scenery
        description: Only his tail shows, and it is giving the poet a very good review.
    decoys:
      biscuit:
        name: ship’s biscuit
        aliases: biscuit
        in: anywhere
        description: It went round the world with Captain Cook, and nobody was ever hungry enough.
        uses:
          - on: watchdog
            text: He has had his dinner. His eyes never leave your shoes.

  mummy-mended:
    kind: threat
    in: mummies
    after: The mummy is back in his case, neatly done up.
    death: The mummy, having no other way to keep warm, borrows your clothes and lends you his case. You are very popular with school parties.
    things:
      mummy:
        aliases: bandage, bandages, king, end, loose end
        is: person
        in: here
        description: One end of his bandage has come loose, and he is unrolling. He is not wicked, only cold, and that end needs fastening.
        threat:
          appears: A mummy lurches into the way $way, clutching at a loose bandage and groaning. He will grab you if you pass or stay. It is safe to the $back.
          warnings:
            - The mummy loses another yard, and comes closer.
            - The mummy reaches for your nice warm jersey. Fasten him up, or go $back.
        replies:
          talk: He says “Brrr”, in Egyptian.
          pull, attack, push: That would only undo more of him.
      safety-pin:
        aliases: pin
        in: anywhere
        verbs: give, fasten, attach, pin
        description: Roman, and as good at holding cloth together as the day that it was lost.
        uses:
          - on: mummy
            verbs: [fasten, pin, fix, help, wrap]
            sets: mummy-mended
            spends: [safety-pin, mummy]
            reveals: snug-mummy
            text: You walk round him six times with the loose end, and pin it. He pats your head and goes back to bed.
            hint: The mummy’s bandage needs fastening.
          - on: camera
            unless: camera-fooled
            text: You can’t pin anything to glass. It calls for something sticky.
      snug-mummy:
        name: mummy
        aliases: case, bandage, bandages, king
        is: person
        kind: scenery
        description: He is warm at last, and has asked not to be called for a thousand years.
    decoys:
      scissors:
        article: some
        in: anywhere
        description: They are for cutting ribbons at openings, and would go through any cloth.
        uses:
          - on: mummy
            text: He moans. He wants more bandage on him, not less.

  polisher-stopped:
    kind: threat
    in: coins
    after: Far away, the floor polisher is apologising to a wall.
    death: You are waxed, buffed and left in a corner. In the morning everyone agrees that you have come up beautifully.
    things:
      polisher:
        name: floor polisher
        aliases: machine, robot, sticker
        in: here
        description: It polishes whatever it meets. Its sticker says “For your safety, this machine turns back at any WET FLOOR sign.”
        threat:
          appears: An automatic floor polisher roars to and fro across the way $way. It has a safety sticker, and it has noticed that you are not shiny. You would be safe to the $back.
          warnings:
            - The polisher lowers its big brush.
            - The polisher squirts wax at your knees. Warn it off, or go $back.
        replies:
          turn, push, attack, stop: Its switch is underneath, among the brushes.
      wet-sign:
        name: yellow sign
        aliases: wet floor sign, wet sign, floor sign
        in: elsewhere
        verbs:
          [
            show,
            place,
            put,
            unfold,
            wave,
            hold,
            drop,
            put down,
            set,
            set down,
            stand,
            lay,
            hold out,
          ]
        description: It says “WET FLOOR”, and shows a man having a wonderful time.
        uses:
          - on: polisher
            verbs: [stop, warn, put, place, show]
            sets: polisher-stopped
            spends: [wet-sign, polisher]
            text: You put the sign down in its path. The polisher squeals, backs away with the sign caught on its handle, and flees from it out of sight.
            hint: The polisher’s sticker says what it will turn back from.
    decoys:
      no-entry:
        name: red placard
        aliases: placard
        in: elsewhere
        verbs: show, wave
        description: It says “STAFF ONLY”.
        uses:
          - on: polisher
            text: The polisher is staff. It turns back for a different notice.

  audio-guide:
    kind: riddle
    in: maps
    before: The glass door to the $way is worked by a talking guide, for the education of children.
    after: The glass door is open, and the talking guide is still telling you well done.
    lock:
      asks: “Hello, young explorer!” says the guide. “I open for today’s special word.”
      opens: “Well done!” it cries, at a volume that takes a year off your life. The glass door slides back.
    things:
      guide:
        name: talking guide
        aliases: glass door, door, owl, loudspeaker
        kind: scenery
        in: here
        description: A loudspeaker in the shape of an owl. It has never been known to lose heart.

  night-porter:
    kind: riddle
    in: insects
    before: The night porter has tipped his chair against the door to the $way, and is bent over a crossword.
    after: The night porter sleeps in a corner, with a finished crossword over his face.
    lock:
      asks: “I’m not shifting till I get the last word,” he says, without looking up.
      opens: “That’s it!” He writes it in, drags his chair into a corner and is asleep at once.
    things:
      porter:
        name: night porter
        aliases: man, crossword, chair, door
        is: person
        kind: scenery
        in: here
        description:
          - if: insects-unlocked
            text: The crossword rises and falls. He has earned it.
          - He began this crossword in the spring. He takes you for somebody from Fossils.

  pianola:
    kind: riddle
    in: music
    before: A brass head, built to amuse a king, is set in the door to the $way.
    after: The brass head hums to itself on the open door.
    lock:
      asks: Its jaw creaks open. “I am thinking of a word,” it says, “as I have been since 1760.”
      opens: “Thank goodness,” says the head. “Now I can think of something else.” The door swings open.
    things:
      head:
        name: brass head
        aliases: door, jaw
        kind: scenery
        in: here
        description: The king was amused for nearly a quarter of an hour.
