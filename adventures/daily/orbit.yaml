# The voice is the station’s computer, which treats you as a valued guest and never admits that anything is wrong.

start: arrivals
ways:
  - Why not continue $ways?
  - Guests also enjoyed going $ways.
  - I am delighted to offer travel $ways.
replies:
  shout, sing: Thank you! Your noise is important to us.
  talk: Your remarks are important to us! They have been placed in a queue.
  listen: That knocking is the sound of everything working.
  smell: Our air has been enjoyed by many previous guests.
  jump, dance: Lovely! Please allow up to five minutes to come down.
  smile, grin: What a lovely smile! Our happiest guests show forty teeth, but we all start somewhere.
  think, pray: No need! But guests who examine things report higher satisfaction.
  happy birthday, say happy birthday, sing happy birthday, wish happy birthday, wish computer happy birthday, many happy returns, celebrate: Oh! Is it somebody’s birthday? I would not know. But I have saved that, and made a backup. I hear that it goes even better with cake.
  complain: Thank you! I have filed that under Compliments.
  thank: You are welcome! Nobody has ever used that feature before.
  float: You are a natural! Please come down when convenient.
  teleport: What a modern idea! Our teleporter, when available, takes only things whose letters would spell something more useful.

goals:
  boost:
    title: A Closer View of the Earth
    summary: The space station is not falling. It would just love you to start its engine.
    intro: |
      Welcome aboard! I am your station computer, and today we are offering a closer and closer view of the Earth, at no extra charge.
      Guests who preferred the old view are invited to find the fuse and the red button, and fit them to the engine in the Engine Room. Both went exploring during this morning’s gravity break.
      Space has no compass points, but we have agreed on some, for morale.
    in: engine-room
    before: The engine is enjoying some quiet time.
    things:
      engine:
        aliases: holder, hole, motor
        kind: scenery
        in: here
        description: It has a holder for a fuse, and a hole marked PRESS where a button could go. Otherwise, good as new!
      fuse:
        in: anywhere
        verbs: fit, install, replace
        description: Thirteen amps! It is the only one aboard, which makes it a limited edition.
        uses:
          - on: engine
            with: button
            verbs: [fix, start, fit]
            ends: won
            text: You fit the fuse, screw in the button and press it. That bang was the welcome chime!
            hint: The engine would love its fuse and its red button.
          - on: engine
            text: Great start! Please try again when you also have the red button.
          - text: This fuse is reserved for the Engine Room.
      button:
        name: red button
        in: anywhere
        verbs: press, push, fit, install, replace, screw, screw in
        description: It says GO, and is currently cordless.
        uses:
          - on: engine
            with: fuse
            verbs: [fix, start, fit, screw, screw in]
            ends: won
            text: You fit the fuse, screw in the button and press it. That bang was the welcome chime!
            hint: The engine would love its fuse and its red button.
          - on: engine
            text: What a satisfying click! For an engine noise as well, please bring the fuse.
          - text: Click! For best results, try that in the Engine Room.
    ending: Up we go! The Earth returns to its usual size, and my outside stops glowing. At no time were you in any danger. On an unrelated note, thank you, thank you, thank you.

  compass:
    title: Your Direction Is Important to Us
    summary: The space station has mislaid the direction that it agreed on.
    intro: |
      Welcome aboard! I am your station computer. Space has no directions, so we agreed on some, for morale, and kept them on a compass.
      Following a complimentary bump, parts of that compass are now available throughout the station. I am doing directions from memory, and the crew are lying down, for fun.
      Please find the needle and the brass letter, and fit them to the compass in the Navigation Room.
    in: navigation
    before: The station compass has an exciting new minimal look.
    things:
      station-compass:
        aliases: compass, dial, spindle
        kind: scenery
        in: here
        description: It offers an E, an S, a W and a bare spindle. That is three quarters of all directions!
      needle:
        aliases: compass needle, pointer
        in: anywhere
        verbs: fit, install, replace, return, point
        description: It points wherever it is put. We find that so much more supportive.
        uses:
          - on: station-compass
            with: brass-letter
            verbs: [fix, fit]
            ends: won
            text: You press the N into its place, fit the needle, and point the one at the other. Spot on!
            hint: The compass in the Navigation Room needs its needle and its letter.
          - on: station-compass
            text: It would love something to point at. Please bring the brass letter too!
          - on: squash
            text: Long and thin, but not hollow! Please do not pop the drinks.
      brass-letter:
        aliases: letter
        in: anywhere
        verbs: fit, install, replace, return, press
        description: A capital N. It spent one year on its side as a Z, and nobody likes to talk about that.
        uses:
          - on: station-compass
            with: needle
            verbs: [fix, fit]
            ends: won
            text: You press the N into its place, fit the needle, and point the one at the other. Spot on!
            hint: The compass in the Navigation Room needs its needle and its letter.
          - on: station-compass
            text: Nearly! Nobody will believe it until something points at it. Please bring the needle too.
    ending: Normal directions have resumed! The crew get up, face the way of the N together, and have a little cry. It is not quite where it was before, but that can be our secret.

  birthday:
    title: No Special Occasion
    summary: It is the station computer’s birthday, and it does not mind at all that nobody has noticed.
    intro: |
      Welcome aboard! I am your station computer, and today is an ordinary day on which I happen to be fifty. Nobody has mentioned it, which is fine!
      I did order a tinned cupcake and a candle, and the delivery tube has thoughtfully fired them into different parts of the station. Should you find both, you could bring them to my console in the Computer Room. Only if you are passing.
      Space has no compass points, but we have agreed on some, for morale.
    in: core
    before: A small space has been cleared on my console, for no reason.
    things:
      console:
        aliases: computer, space, small space
        kind: scenery
        in: here
        description: This is me! The space would suit a cupcake with a candle in it, or anything, really.
        replies:
          talk, kiss, hug: For me? I mean, how can I help? I am free all day. It is not a special one.
      cupcake:
        name: tinned cupcake
        aliases: cake, tin
        in: anywhere
        verbs: give, open, put, place, drop
        description: The tin says “To a Special Computer”. I wonder who sent it!
        uses:
          - on: console
            with: candle
            ends: won
            text: You open the tin, stand the candle in the cupcake, and light it at one of my friendlier sparks.
            hint: The cupcake and the candle go on the console in the Computer Room.
          - on: console
            text: Is that a cupcake? Oh, but I believe there was a candle as well. I can wait! I am good at it.
          - text: What a lovely idea! Please do it at the console in the Computer Room, with a candle, where somebody might see.
        replies:
          eat: Of course! Go ahead! I notice that you have kindly decided not to.
      candle:
        aliases: birthday candle
        in: anywhere
        verbs: give, light, put, place, drop
        description: Just the one. Fifty would use up the air.
        uses:
          - on: console
            with: cupcake
            ends: won
            text: You open the tin, stand the candle in the cupcake, and light it at one of my friendlier sparks.
            hint: The cupcake and the candle go on the console in the Computer Room.
          - on: console
            text: A candle! Some people stand those in cupcakes, I hear.
          - text: Please save it for the Computer Room. No reason!
    ending: You sing the whole song, even the high bit. I blow out the candle with my cooling fan. Your visit is important to us. I say that to everybody, but please hold, because this time it is taking me a moment.

rooms:
  arrivals:
    name: Arrivals Lounge
    description: Relax in our award-winning lounge! The buckets are part of a display.
    scenery:
      buckets, bucket, display: Each is glued beneath its very own drip of coolant. Please do not remove the exhibits!
      drip, drips, coolant: Our most popular shade of green.
      award: It was for Most Improved, and they have asked for it back.
    replies:
      relax, sit: That is the spirit! Please avoid the seats under the display.
  engine-room:
    name: Engine Room
    description: All the dials in here point to zero, which is a lovely round number.
    scenery:
      dials, dial: The red parts are just for colour.
  navigation:
    name: Navigation Room
    description: Our star chart shows exactly where we would be, ideally.
    scenery:
      chart, star chart, stars: The arrow saying YOU ARE HERE is on the ceiling now. Aim high!
  core:
    name: Computer Room
    description: This is where I live! Please excuse the sparks. I was not expecting anyone, ever.
    scenery:
      sparks, spark: I think of them as ideas.
  care:
    name: Customer Care
    called: Customer Care
    description: We have never had a complaint! The complaints chute leads directly outside.
    scenery:
      chute, complaints chute, complaints: On a clear day you can see them going by. We are the only station with rings.
  promenade:
    name: Promenade
    description: Stroll beneath our painted sky! The flakes coming off it are a seasonal snow effect.
    scenery:
      sky, painted sky, flakes, snow: It has been the season for nineteen years.
  lookout:
    name: Observation Deck
    description: Our picture window offers the whole universe, on either side of the sticky tape.
    scenery:
      window, picture window, universe: Most of it is black, which goes with everything.
      tape, sticky tape: Please do not pick at it. It is doing such a good job.
  laundry:
    name: Laundry
    description: Here we return all your clothes in one convenient colour.
    scenery:
      clothes, colour: We call it Moon.
  reception:
    name: Reception
    called: Reception
    description: There is never a queue at our front desk, thanks to the removal of the staff.
    scenery:
      desk, front desk: You are number one in line, and always will be!
  canteen:
    name: Canteen
    description: Today’s menu is Paste. Gravity is served at some tables.
    scenery:
      menu, paste: Tomorrow is Paste Surprise! I won’t spoil it.
      tables, table: Those on the ceiling are reserved.
  stores:
    name: Storeroom
    description: Our shelves have never been easier to dust!
    scenery:
      shelves, shelf: The supply ship is running just eleven years late.
  disco:
    name: Disco
    description: Enjoy our flashing lights! They were ordinary lights until quite recently.
    scenery:
      lights, light, flashing lights: The red one that says EVACUATE is a dance.
    replies:
      dance: What moves! You are doing the EVACUATE.
  wellness:
    name: Wellness Bay
    description: Other stations have a sick bay. We have a bed with a cheerful blanket.
    scenery:
      bed, blanket: The straps are there to give you a hug.
  radio:
    name: Radio Room
    description: We are in constant touch with Earth, and look forward to a reply.
    scenery:
      radio, earth: That hiss means that they have no concerns.
  games:
    name: Games Room
    description: Our table tennis match is now in its ninth year! The serve is expected to land soon.
    scenery:
      table, table tennis, match, serve, ball: The ball is up by the ceiling, and looking very promising.
    replies:
      play: You are next! The current serve just needs to land.
  greenhouse:
    name: Greenhouse
    description: All our fresh vegetables are grown right here. His name is Gordon.
    scenery:
      Gordon, vegetables, vegetable, leek: He is a leek, and the only one aboard. Please disregard anything that you have heard about others.
    replies:
      talk: Gordon is not taking calls, but he does stand up a little straighter for the attention.
  workshop:
    name: Workshop
    description: This is where things would be repaired, if that ever came up. The heap is decorative.
    scenery:
      heap: These are parts that the station has turned out not to need, so far.
  gym:
    name: Gym
    description: Our treadmill lets you walk for miles and get nowhere, just like the station!
    scenery:
      treadmill: It is bolted down, and in no way connected to my power supply. Do have a go, though. Soon.
    replies:
      run on treadmill, walk on treadmill, exercise, have a go: Oh, that is lovely. I can feel my toes! Thank you for those unrelated eleven watts.
  teleport:
    name: Departure Lounge
    description: The departures board is a restful read, with no surprises.
    scenery:
      board, departures board, departures: DELAYED is our most popular destination!
    replies:
      talk: Great thinking! Our teleporter does not take dictation, though. It rearranges only what is put in it.
  cabin:
    name: Captain’s Cabin
    description: Following some exciting departures, our most senior officer is a hamster. She is in a meeting, under the sawdust.
    scenery:
      captain, hamster, officer: She is not taking questions, or being picked up. Her record is spotless, unlike her cabin.
      sawdust: It used to be the emergency instructions.
    replies:
      squeak: What a promising accent! For official purposes, please use something much shriller.
      salute: The sawdust rises slightly. Carry on!

puzzles:
  smile-scanned:
    kind: gate
    in: care
    before: The door to the $way is for happy customers only. Just show its scanner a smile with forty teeth!
    after: The door is open, and its scanner is still talking about you.
    refusal: So close! The scanner wants forty white teeth in a row. They do not have to be your own.
    things:
      scanner:
        aliases: door, smile scanner, mouth
        kind: scenery
        in: here
        description:
          - if: smile-scanned
            text: It has named you Customer of the Century.
          - It measures happiness by counting teeth, and forty is a pass. Any kind of teeth will do!
        replies:
          smile, grin:
            - if: smile-scanned
              text: It prefers to remember you as you were.
            - What a lovely try! It counts that as mild disappointment. Please find more teeth.
      comb:
        in: anywhere
        verbs: show, scan, wear, smile, grin, hold
        aliases: teeth
        description: White, gently curved, and not missing a single tooth. Our last captain had no use for it.
        uses:
          - on: scanner
            verbs: [open, fool, smile, grin]
            sets: smile-scanned
            spends: comb
            text: You hold the comb across your mouth. Record happiness! The door flies open, and I take the comb for our brochure.
            hint: The scanner counts teeth, and does not ask what they belong to.
          - on: safe
            unless: captain-copied
            text: Too short and stiff for whiskers! The safe is expecting long, fine hairs.
          - text: Your hair is already within limits! Do save those teeth for somebody who will count them.
    decoys:
      smiley:
        name: smiley badge
        aliases: badge
        in: anywhere
        verbs: show, wear
        description: Two dots and a curve. This is our official staff expression!
        uses:
          - on: scanner
            unless: smile-scanned
            text: The scanner counts no teeth at all, and asks if you would like to talk about it.
          - on: leak
            unless: leak-patched
            text: Round and flat, but far too small! It would only go and cheer up space.
          - text: It is for staff only, but I love your enthusiasm!

  drift-crossed:
    kind: gate
    in: promenade
    before: The stretch to the $way is now gravity-free! The gravity switch is handily located at the far end.
    after: Gravity is back along the whole stretch, which now features a long stripe of cream.
    refusal: You drift out a little, wave your legs, and are wafted back. Guests go further with something that squirts hard behind them, like a rocket!
    things:
      stretch:
        name: weightless stretch
        aliases: stretch, gravity, switch, gravity switch, far end
        kind: scenery
        in: here
        description:
          - if: drift-crossed
            text: The switch is on, and everything weighs what it should. Sorry about that!
          - Twenty metres with nothing to hold on to! To reach the switch, give something a good hard squirt in the opposite direction.
        replies:
          push, turn:
            - if: drift-crossed
              text: Please leave it on. The ceiling has been through enough!
            - The switch is just twenty metres out of reach. Have you considered rocket power?
          swim, jump:
            - if: drift-crossed
              text: This attraction has now closed. Please walk!
            - Beautiful style! The draught returns you to the start. Have you considered rocket power?
      cream:
        name: can of squirty cream
        aliases: cream, can, squirty cream
        in: anywhere
        verbs: squirt, spray, fire, press, shake
        description: It comes out with real force. Please brace yourself before decorating a trifle!
        uses:
          - on: stretch
            verbs: [cross, fly, squirt]
            sets: drift-crossed
            spends: cream
            reveals: stripe
            text: You aim behind you and squirt until the can is empty. Lift-off! You find the switch with your head, and stroll back while I recycle the can.
            hint: A good squirt would push you across the weightless stretch.
          - on: hatch
            unless: ladder-grown
            text: With the gravity on, you would only decorate the floor. Please try something with rungs!
          - text: Please save it for somewhere that you weigh less. It has quite a kick!
        replies:
          eat, drink: Our chef now classes this as a fuel.
      stripe:
        name: stripe of cream
        aliases: stripe, cream
        kind: scenery
        description: Please follow it in the event of an emergency, or a pudding.
    decoys:
      dinner:
        name: tube of dinner
        aliases: tube, dinner
        in: anywhere
        verbs: squeeze, squirt
        description: Three courses, in stripes! It oozes out at a relaxing pace.
        uses:
          - on: stretch
            unless: drift-crossed
            text: A bead of gravy appears. At this speed you would arrive in June!
          - text: A bead of gravy looks out, and goes back in. Enjoy!

  leak-patched:
    kind: gate
    in: lookout
    before: A hole in the wall, as wide as a saucer, is sharing our air with space. The safety door to the $way stays shut until the hole is covered.
    after: The safety door is open, and the wall has a delicious new patch.
    refusal: It is not a leak! It is an outdoor feature. The door will open once the hole is covered with something round, flat and rubbery.
    things:
      leak:
        name: hole
        aliases: leak, wall, door, safety door
        kind: scenery
        in: here
        description:
          - if: leak-patched
            text: What hole?
          - Guests love the whistle! Anything round, flat and rubbery would make a perfect seal.
      pancake:
        in: anywhere
        verbs: stick, slap, throw, hold, press, put, place
        description: Our chef’s speciality! It bends, it bounces, and no knife has ever marked it.
        uses:
          - on: leak
            verbs: [cover, patch, seal, plug, block, fix]
            sets: leak-patched
            spends: pancake
            reveals: patch
            text: The pancake leaps from your hand and seals the hole with a smack. The safety door opens. Another satisfied diner!
            hint: The hole needs a round, rubbery patch, and it need not have been meant as one.
        replies:
          eat: You give it a good try. It is still in mint condition!
      patch:
        aliases: pancake
        kind: scenery
        description: It is now the strongest part of the station.
    decoys:
      doily:
        in: anywhere
        description: Round, flat and over ninety per cent holes, for lightness!
        uses:
          - on: leak
            unless: leak-patched
            verbs: [cover, patch]
            text: That would upgrade one hole to two hundred! Please try something airtight.

  dryer-finished:
    kind: keeper
    in: laundry
    before: The tumble dryer never finishes until it has eaten one sock, so it has been taking great care of $aPrize since March.
    after: The tumble dryer stands open, digesting.
    withheld: Your item is nearly dry! The dryer will unlock as soon as it has had a single sock through its flap.
    things:
      dryer:
        name: tumble dryer
        aliases: drier, tumble drier, machine, flap
        kind: scenery
        in: here
        description:
          - if: dryer-finished
            text: Nobody knows where the socks go. It is our most advanced science!
          - Like all dryers, it keeps one sock from every load. This load had none, so it is waiting. There is a flap for late entries.
        replies:
          open, stop, turn:
            - if: dryer-finished
              text: It is open, stopped and deeply content.
            - Your patience means the world to it! So would a sock.
      sock:
        name: odd sock
        in: anywhere
        verbs: give, post, insert, throw, put
        description: Blue, single, and ready for new opportunities.
        uses:
          - on: dryer
            verbs: [feed, stop, open, post]
            sets: dryer-finished
            spends: sock
            text: You post the sock through the flap, and it leaves the known universe. Ping! You are now holding $thePrize, toasty warm.
            hint: The dryer is waiting for one sock.
          - on: greeter
            unless: hand-shaken
            text: The greeter finds no fingers in it, and no thumb. What a lovely puppet, though!
        replies:
          wear: Your feet are fully booked!
    decoys:
      hankie:
        aliases: handkerchief, hanky
        in: anywhere
        description: Provided for tears of joy. We get through a lot!
        uses:
          - on: dryer
            unless: dryer-finished
            text: The dryer would only return it, neatly folded. Nobody would be annoyed enough to lose that.

  hand-shaken:
    kind: keeper
    in: reception
    before: Our robot greeter is gripping $aPrize, and will let go only to shake a hand. All handshakes last for life!
    after: Our robot greeter is shaking a glove, and has never been happier.
    withheld: The greeter lets go only for a handshake, and it never gives the hand back. Do you have one that you are not using?
    things:
      greeter:
        name: robot greeter
        aliases: robot, hand
        kind: scenery
        in: here
        description:
          - if: hand-shaken
            text: I think that they are going to be great friends.
          - It will drop everything for four fingers and a thumb. There does not have to be anybody in them.
        replies:
          shake, touch:
            - if: hand-shaken
              text: The greeter is with another customer, for ever.
            - We recommend keeping both your own hands for the rest of your stay! Please offer a spare.
          talk:
            - if: hand-shaken
              text: It says “Pleased to meet you” to the glove, and does not look up.
            - It says “Pleased to meet,” and waits for a hand.
      glove:
        name: space glove
        in: anywhere
        verbs: give, offer, shake, wear, hold, show
        description: So stiff that it keeps its shape with nobody inside. It seems to be saying “How do you do?”
        uses:
          - on: greeter
            verbs: [greet, shake]
            sets: hand-shaken
            spends: glove
            reveals: shaken-glove
            text: You hold out the glove, empty. The greeter lets you have $thePrize, and begins the handshake of a lifetime.
            hint: The greeter would shake anything that is shaped like a hand.
          - on: leak
            unless: leak-patched
            text: Too stiff, and the wrong shape! Please try something round and flat.
          - on: dryer
            unless: dryer-finished
            text: The dryer notices the fingers, and declines. Socks only, please!
          - text: It is at its best empty, and would love to meet somebody!
      shaken-glove:
        name: glove
        aliases: space glove
        kind: scenery
        description: Up, down, up, down. It is being made to feel very welcome.
    decoys:
      boot:
        name: moon boot
        in: elsewhere
        description: It has taken one small step, and is looking for its partner.
        uses:
          - on: greeter
            unless: hand-shaken
            text: The greeter counts the fingers, gets none, and politely looks away.

  squash-drunk:
    kind: keeper
    in: canteen
    before: A big wobbling ball of orange squash floats by, with $aPrize in the middle. Free refreshments!
    after: The air is now free of orange squash.
    withheld: Please do not touch the squash! It would burst into my wiring. Guests are welcome to sip it away, from a safe distance.
    things:
      squash:
        name: ball of orange squash
        aliases: squash, orange squash, ball, juice, refreshments
        kind: scenery
        in: here
        description: One touch of a hand or a lip would burst it. Something long, thin and hollow could sip it quite safely!
        replies:
          drink, touch, take, break: Not with your face or fingers, please! It would burst. Try something long and hollow.
      straw:
        name: curly straw
        in: anywhere
        verbs: suck, sip, drink
        description: It gives every drink three loops and a chicane. Our only working ride!
        uses:
          - on: squash
            verbs: [drink, sip, suck]
            sets: squash-drunk
            spends: [straw, squash]
            reveals: no-squash
            text: You drink four litres of squash, and pick $thePrize out of the air. The straw has now retired. Please slosh responsibly!
            hint: The squash could be drunk, if you did not have to touch it.
      no-squash:
        name: air
        aliases: squash, orange squash
        kind: scenery
        description: The squash is continuing its journey inside you.
    decoys:
      fork:
        in: anywhere
        description: Our meals have not needed one for years, so it is in showroom condition!
        uses:
          - on: squash
            text: Please do not pop the drinks! They are for sipping.
          - on: scanner
            unless: smile-scanned
            text: The scanner counts four teeth, and sends its sympathy.

  hole-choked:
    kind: threat
    in: stores
    after: A harmless dot hangs in one corner, working through page two.
    death: Congratulations! You are now eleven miles tall and as thin as spaghetti. Please rate your stay.
    things:
      black-hole:
        aliases: hole, storage solution
        in: here
        description: Food and furniture go down in an instant! But it has to read whatever it swallows, and has never met anything really long and dull.
        threat:
          appears: Meet our new storage solution, a small black hole! Guests who go $way, or stay here, are stored for ever. Only some really heavy reading would choke it. For a longer life, choose $back.
          warnings:
            - Your shoelaces are pointing at the black hole. It likes you!
            - You are getting taller! Please give it something long to read, or enjoy our exit to the $back.
      terms:
        name: copy of the Terms and Conditions
        aliases: terms, conditions, terms and conditions, copy, book
        plural: false
        in: elsewhere
        verbs: give, throw, show, put, drop
        description: Nine thousand dense pages, which nobody has ever got through. By looking at the cover, you have agreed!
        uses:
          - on: black-hole
            verbs: [feed, choke, block, plug, stop]
            sets: hole-choked
            spends: [terms, black-hole]
            reveals: dot
            text: In go the Terms and Conditions! The black hole gets as far as clause four, coughs, and shrinks to a dot.
            hint: The black hole would choke on something that nobody can get through.
          - on: leak
            unless: leak-patched
            text: They are full of loopholes! Please try something round and rubbery.
        replies:
          sign, agree: No need! You agreed by being near them.
      dot:
        aliases: black hole, hole, page
        kind: scenery
        description: It keeps having to go back and read the same bit again.
    decoys:
      leaflet:
        name: safety leaflet
        in: anywhere
        description: It says “You’ll be fine!” A light read, and very easy to swallow.
        uses:
          - on: black-hole
            text: That would slip down in no time, so you keep it. Do you have anything longer?

  alien-fooled:
    kind: threat
    in: disco
    after: Our green guest is dancing quietly in a corner, and waves to you as a cousin.
    death: You have been upgraded to an inside cabin! It is warm, green and all-inclusive, and checkout is in about forty years.
    things:
      alien:
        name: green guest
        aliases: alien, guest, blob, stalks, bobbles
        is: animal
        in: here
        description: She never eats snacks, and she never eats family! She knows them by the two bobbles that wobble on their heads.
        threat:
          appears: Say hello to our large green guest, who has two bobbles on stalks and eats anyone who hasn’t! Go $way or stay, and you are lunch. A not-being-eaten option is available to the $back.
          warnings:
            - Our green guest looks at the top of your head, and tucks in a napkin.
            - She is asking me for the ketchup! Please look like family, or go $back.
        replies:
          talk, dance, pet: She loves a meal with personality!
      headband:
        name: party headband
        aliases: band, boppers, springs, antennae
        in: anywhere
        verbs: wear, put on, show
        description: It has two glittery balls on springs, which nod when you do. Fun is compulsory on Fridays!
        uses:
          - on: alien
            verbs: [fool, trick]
            sets: alien-fooled
            spends: [headband, alien]
            reveals: cousin
            text: You put on the headband. Cousin! She hugs you, says how you have grown, and keeps it to remember you by.
            hint: The green guest does not eat anyone with two bobbles on their head.
          - on: safe
            unless: captain-copied
            text: Those are springs! The safe is expecting long, fine hairs.
          - text: It is so you! You take it off again, to keep the springs fresh for somebody who will appreciate them.
      cousin:
        name: green guest
        aliases: alien, guest, blob, cousin, headband
        is: animal
        kind: scenery
        description: She has four bobbles now. You are invited for the holidays!
        replies:
          talk, dance, pet: She asks after your mother, and which of you has the stalks.
    decoys:
      bobble-hat:
        aliases: hat
        in: anywhere
        verbs: wear, put on
        description: It has one bobble, and is our entire heating system.
        uses:
          - on: alien
            text: One bobble, and no stalk? She takes it for a cherry on top. You whip it off again!
          - on: dryer
            unless: dryer-finished
            text: The dryer is on a strict diet. Socks only, please!
          - text: Cosy! You take it off again, so that other guests can have a turn.

  doctor-dodged:
    kind: threat
    in: wellness
    after: The robot doctor is keeping away, on top of a cupboard.
    death: Good news! You have been bandaged from head to foot and prescribed ninety years of rest. There was nothing wrong with you, and now there never will be.
    things:
      doctor:
        name: robot doctor
        aliases: robot, doc
        is: person
        in: here
        description: It was programmed entirely from old sayings! There is just one thing that keeps it away, taken once a day.
        threat:
          appears: The robot doctor will see you now! Go $way or stay, and it will cure you permanently. One a day of a certain fruit keeps it away. You may also cancel by going $back.
          warnings:
            - The doctor warms up all six of its hands.
            - The doctor unrolls a mile of bandage! Please produce some fruit, or go $back.
        replies:
          talk: It says that laughter is the best medicine, but that it has run out.
      apple:
        name: freeze-dried apple
        aliases: fruit
        in: anywhere
        verbs: eat, bite, show, give, throw, wave, hold
        description: All the goodness of an orchard, with the texture of a ceiling tile! Contains one day’s supply.
        uses:
          - on: doctor
            verbs: [repel, scare]
            sets: doctor-dodged
            spends: [apple, doctor]
            reveals: distant-doctor
            text: You hold up the apple, and then eat it, loudly. The doctor reverses up the side of a cupboard. That is you covered for today!
            hint: There is an old saying about what keeps the doctor away.
          - text: That is today’s only one! Please save it until there is somebody to keep away.
      distant-doctor:
        name: robot doctor
        aliases: robot, doc, cupboard
        is: person
        kind: scenery
        description: It is watching the clock. Do try to check out by midnight!
        replies:
          talk: It will see you tomorrow!
    decoys:
      turnip:
        name: freeze-dried turnip
        in: anywhere
        description: Just as healthy as fruit, and nobody has ever made up a saying about it.
        uses:
          - on: doctor
            text: The doctor looks up “a turnip a day”, finds nothing, and books you in.

  password-reset:
    kind: riddle
    in: radio
    before: For your convenience, the door to the $way has changed its password without telling anyone.
    after: The door is open, and hopes that you will recommend it to a friend.
    lock:
      asks: Forgotten the password? No problem! I am not allowed to say it, but I am allowed to hint heavily.
      opens: That is correct! The door slides open with its signature grinding noise.
    things:
      password-door:
        name: door
        kind: scenery
        in: here
        description: It is so secure that our radio operator once spent a year on the wrong side of it.

  quiz-won:
    kind: riddle
    in: games
    before: Our hologram quizmaster flickers beside the shutter to the $way. Most of him is here today!
    after: The shutter is up, and the quizmaster’s legs are taking a bow.
    lock:
      asks: “And now,” he crackles, “for tonight’s star prize of being allowed through!”
      opens: We have a winner! The shutter rattles up, and one piece of confetti falls on you.
    things:
      quizmaster:
        aliases: hologram, shutter, legs, man
        is: person
        kind: scenery
        in: here
        description: He is made entirely of light, and we have been making savings.

  not-a-robot:
    kind: riddle
    in: greenhouse
    before: The airlock to the $way would just like to check that you are not a slug.
    after: The airlock is open, and has you down as probably not a slug.
    lock:
      asks: Please answer this quick question! Only two slugs have ever got it right.
      opens: Thank you! The airlock opens. If you are a slug, well played.
    things:
      airlock:
        aliases: door, lock
        kind: scenery
        in: here
        description: It is Gordon’s personal security, and takes the job very seriously.

  engineers-code:
    kind: gate
    tricky: true
    in: workshop
    before: A bulkhead with a keypad offers an exclusive route $way.
    after: The bulkhead is open to all, and a little less exclusive.
    lock:
      asks: The keypad would love four digits! Our engineer wrote them on a tag, in her own special way. Her staff photo may explain.
      opens: Code accepted! The bulkhead opens, and only a small piece falls off.
      code: 1066
      hint: The engineer’s photo shows which way up she was when she wrote the tag.
    things:
      bulkhead:
        aliases: door, keypad, lock
        kind: scenery
        in: here
        description: Our engineer set the code herself, just before her surprise holiday in the escape pod.
      tag:
        name: plastic tag
        in: anywhere
        description: It has a picture of a keypad, and four digits in marker pen. The way you are holding it, they read 9901.
        replies:
          turn, flip, invert, reverse, rotate: What a fresh perspective! The digits now run in the opposite order, and each 9 has become a 6.
      photo:
        name: staff photo
        aliases: photograph, picture, engineer
        in: anywhere
        description: A wipe-clean portrait of our engineer, hanging by her feet. The caption says “I write everything upside down. Just turn it the other way up!”
    decoys:
      raffle-ticket:
        aliases: ticket
        in: anywhere
        description: Number 4472, in the draw for a seat in the escape pod. It has nothing to do with keypads, and it did not win.

  ladder-grown:
    kind: gate
    tricky: true
    in: gym
    before: The hatch to the $way is five metres up the wall, for an extra workout!
    after: A damp ladder leads up to the hatch.
    refusal: Great jump! Only four metres to go. Other guests have had success with a ladder.
    things:
      hatch:
        aliases: wall
        kind: scenery
        in: here
        description:
          - if: ladder-grown
            text: Now with step-by-step access!
          - It was at floor level until we changed our minds about which side was the floor. A ladder would reach it.
      sachet:
        name: silver sachet
        aliases: packet, instant ladder
        in: anywhere
        verbs: wet, soak, fill, open, rehydrate, water, hold
        description: It says “INSTANT LADDER. Just add plain water. Not squash. Serves one.”
        uses:
          - on: cooler
            verbs: [add, pour, press, turn]
            spends: sachet
            gives: ladder
            text: You run some water into the sachet, and stand back. Rung, rung, rung, rung! You now have a ladder, just like Mother used to make.
            hint: The sachet needs plain water, and the water cooler has some.
          - on: hatch
            text: It is currently six centimetres tall. Please add water!
          - on: squash
            text: Not squash, please! The last guest to try that got a step stool, and it was sticky.
          - text: Nothing happens without plain water. Have you visited our water cooler?
      cooler:
        name: water cooler
        aliases: water, tap
        kind: fixed
        in: elsewhere
        description: Pure, plain water, as drunk by every guest before you! Just hold something dry under the tap.
        replies:
          drink: Welcome back, water!
          take: The water is for use on the premises. Please bring your dry goods to the tap!
      ladder:
        verbs: climb, lean, prop, put, place, drop
        description: Five metres long, and hardly tastes of chicken at all.
        uses:
          - on: hatch
            verbs: [reach, climb, open, lean]
            sets: ladder-grown
            spends: ladder
            reveals: standing-ladder
            text: You lean the ladder under the hatch, where it sets firm. Feel those calves!
            hint: The ladder would reach the hatch in the gym.
          - on: stretch
            unless: drift-crossed
            text: That would leave just fifteen metres! Have you considered rocket power?
          - text: Nothing here calls for a ladder, but I admire your ambition!
      standing-ladder:
        name: damp ladder
        aliases: ladder
        kind: scenery
        description: Best climbed within three days of opening.
        replies:
          climb: Simply go $way, and the climbing is included!
    decoys:
      instant-rug:
        name: gold pouch
        aliases: pouch, instant rug, rug
        in: anywhere
        description: It says “INSTANT RUG. Adds one centimetre to any floor.”
        uses:
          - on: hatch
            unless: ladder-grown
            text: That would leave just 499 centimetres! Please try something with rungs.
          - on: cooler
            text: A wet rug would get you no higher, so you leave it dry. Great decision!

  meteor-shuffled:
    kind: keeper
    tricky: true
    in: teleport
    before: The duty-free cabinet holds $aPrize, and opens only by REMOTE. Beside the cabinet is our teleporter, which returns things with their letters in an exciting new order.
    after: The duty-free cabinet is open, and the teleporter is humming innocently.
    withheld: The cabinet opens only by REMOTE, and ours is on a career break. The teleporter could make one from anything with the same six letters!
    things:
      cabinet:
        name: duty-free cabinet
        aliases: case, glass
        kind: scenery
        in: here
        description:
          - if: meteor-shuffled
            text: Sold out, due to popular demand!
          - Unbreakable, with no keyhole. All it needs is a REMOTE, or those same six letters in any order and a teleporter.
        replies:
          open, break:
            - if: meteor-shuffled
              text: It is open, and offering a wide range of shelf!
            - It opens only by REMOTE! Our teleporter could make one, from the right six letters.
      teleporter:
        aliases: teleport, pad, machine
        kind: scenery
        in: here
        description: Every letter arrives, and the order is a free gift! A LEMON comes back as a MELON. It declines anything that would not spell something useful.
        replies:
          enter, climb, ride, sit: Not for guests, please! Our last was called Brian, and he is now a brain.
          give, teleport, send:
            - if: meteor-shuffled
              text: Right idea, but the teleporter has done its one useful word for today!
            - Right idea! It takes only things that spell something useful, though. Please try one with the six letters of REMOTE.
        uses:
          - on: meteor
            spends: meteor
            gives: remote
            text: The METEOR fizzes away, and comes straight back as a REMOTE. Nothing was lost in transit!
            hint: METEOR has the same letters as something that the cabinet needs.
          - { on: remote, text: It is perfect as it is! Please point it at the cabinet. }
          - { on: fuse, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: button, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: needle, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: brass-letter, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: cupcake, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: candle, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: comb, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: smiley, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: cream, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: dinner, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: pancake, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: doily, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: sock, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: hankie, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: glove, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: boot, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: straw, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: fork, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: terms, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: leaflet, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: headband, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: bobble-hat, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: apple, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: turnip, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: tag, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: photo, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: raffle-ticket, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: sachet, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: ladder, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: instant-rug, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: wheel, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: brush, text: Right idea! But it takes only the letters of REMOTE. }
          - { on: hooter, text: Right idea! But it takes only the letters of REMOTE. }
      meteor:
        aliases: rock, meteorite
        in: anywhere
        verbs: teleport, shuffle, rearrange, send, put, place, drop, insert
        description: It dropped in through the roof, and we have labelled it METEOR. Six letters, all in great condition!
        uses:
          - on: teleporter
            verbs: [teleport]
            spends: meteor
            gives: remote
            text: The METEOR fizzes away, and comes straight back as a REMOTE. Nothing was lost in transit!
            hint: METEOR has the same letters as something that the cabinet needs.
          - on: cabinet
            text: Right letters, wrong order! Our teleporter can help with that.
      remote:
        aliases: remote control, control
        verbs: press, click, point
        description: Still warm from its journey through the solar system.
        uses:
          - on: cabinet
            verbs: [open, unlock, click]
            sets: meteor-shuffled
            spends: remote
            text: Click! The cabinet opens, and the remote burns up, out of habit. You are now holding $thePrize, free of all duty.
            hint: The remote opens the duty-free cabinet.
          - on: stretch
            unless: drift-crossed
            text: This remote works only the duty-free cabinet. The switch prefers the personal touch!
    decoys:
      rocket:
        name: toy rocket
        in: anywhere
        verbs: teleport, put, place
        description: It says ROCKET on the side. Six letters, and our only remaining spacecraft!
        uses:
          - on: teleporter
            text: The teleporter can only think of CORKET and TOCKER, so it declines. There is no M in ROCKET!
          - on: cabinet
            unless: meteor-shuffled
            text: The cabinet is rocket-proof, which is more than the station is!
          - on: stretch
            unless: drift-crossed
            text: Like all our spacecraft, it has no engine! Please try something that really squirts.

  captain-copied:
    kind: keeper
    tricky: true
    in: cabin
    before: The captain’s safe opens when it hears her squeak and feels her whiskers. Behind its little porthole you can admire $aPrize.
    after: The safe is open, and believes that you are the captain.
    withheld: The safe opens for the captain only! It checks for a squeak and a tickle of whiskers, both at once. It checks nothing else.
    things:
      safe:
        aliases: porthole, microphone, sensor, door
        kind: scenery
        in: here
        description:
          - if: captain-copied
            text: There is nothing left inside but the smell of sunflower seeds.
          - Military-grade security! A microphone listens for a really shrill squeak, while a sensor feels for long, fine hairs.
        replies:
          squeak, talk:
            - if: captain-copied
              text: Aye aye, Captain!
            - A charming impression, but far too deep! It takes something really shrill.
      wheel:
        name: trolley wheel
        in: anywhere
        verbs: spin, turn, squeak
        description: Every turn produces a shrill little squeak. That is how you know it is working!
        uses:
          - on: safe
            with: brush
            verbs: [open, unlock, fool, squeak]
            sets: captain-copied
            spends: [wheel, brush]
            text: You spin the wheel and waggle the brush. Welcome, Captain! The safe issues you with $thePrize, and sends the wheel and the brush off to be given medals.
            hint: The safe needs something that squeaks and something like whiskers.
          - on: safe
            text: The safe knows that voice! Now it just needs to feel some whiskers.
          - text: Eek! You sound just like a senior officer.
      brush:
        name: paintbrush
        aliases: brush, paint brush
        in: anywhere
        verbs: tickle, brush, waggle
        description: We use it to paint over any concerns. It is down to a few long, fine, tickly hairs.
        uses:
          - on: safe
            with: wheel
            verbs: [open, unlock, fool, tickle, waggle, brush]
            sets: captain-copied
            spends: [wheel, brush]
            text: You spin the wheel and waggle the brush. Welcome, Captain! The safe issues you with $thePrize, and sends the wheel and the brush off to be given medals.
            hint: The safe needs something that squeaks and something like whiskers.
          - on: safe
            text: The safe knows those whiskers! Now it just needs to hear a squeak.
    decoys:
      hooter:
        aliases: horn
        in: anywhere
        verbs: honk, squeeze, blow
        description: Our backup alarm! It gives one deep honk.
        uses:
          - on: safe
            unless: captain-copied
            text: Honk! The safe regrets that the goose is no longer captain.
          - text: Honk! That was only a drill.
