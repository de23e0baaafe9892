# The voice is a hard-boiled private eye’s, who is a teddy bear: short sentences, weary similes.

start: office
ways:
  - The mean streets run $ways.
  - You could pad $ways. Nobody would miss you.
  - A bear could go $ways.
replies:
  shout, sing, growl, squeak: You growl. It comes out as a squeak. It always has.
  listen: Somewhere a musical box is running down, like everybody else.
  jump, dance: You danced once. There was a picnic. You don’t talk about it.
  smell: Glue, new plastic and broken promises.
  think, pray: You use your head. It’s sawdust, but it’s good sawdust.
  arrest, accuse, handcuff, frisk: You’re private. No badge, no cuffs, no pockets to keep them in.
  interrogate, grill: You never got anywhere with the rough stuff. Just talk to people.
  deduce, solve, detect: You go over the facts. They don’t add up yet. Look at everything twice.
  smoke: You’re stuffed with sawdust. You gave it up.

goals:
  egg:
    title: The Fall Guy
    summary: An egg fell off a wall, and a friend of yours is taking the blame.
    intro: |
      The toyshop shuts at six. Then it’s a city, and you’re its only detective, a teddy bear with one eye and no illusions.
      A big egg fell off a wall. They say your pal the giraffe pushed him. You say different, but somebody has scattered the evidence all over town. Find the roller skate and the receipt, and show them to the judge in the Night Court.
    in: court
    before: The judge, a wooden owl, is glaring at your pal the giraffe.
    things:
      judge:
        aliases: owl, wooden owl
        is: person
        kind: scenery
        in: here
        description: Solid beech, with a heart to match. He wants two pieces of evidence, or none.
        replies:
          talk: “Evidence,” he says. He says it like a drawer shutting.
      giraffe:
        aliases: pal, friend
        is: person
        kind: scenery
        in: here
        description: He’s in it up to his neck. That’s a long way.
        replies:
          free, rescue, comfort, hug: Only the judge can spring him, and that takes evidence.
          talk: “I was only looking over the wall,” he says. “I can’t help it.”
      skate:
        name: roller skate
        aliases: skate, evidence
        in: anywhere
        verbs: show, give, present, put, place, lay
        description: Egg size. It was found on top of the wall, still rolling.
        uses:
          - on: judge
            with: receipt
            ends: won
            text: You lay down the skate. You lay down the receipt. You let the owl do the adding up.
            hint: The judge in the Night Court wants the skate and the receipt together.
          - on: judge
            text: “A skate could be anybody’s,” says the judge. He wants the receipt too.
          - text: It’s evidence. Save it for the judge.
      receipt:
        in: anywhere
        verbs: show, give, present, put, place, lay
        description: “Skates, one pair. Customer was warned about walls.” It’s signed by the egg.
        uses:
          - on: judge
            with: skate
            ends: won
            text: You lay down the skate. You lay down the receipt. You let the owl do the adding up.
            hint: The judge in the Night Court wants the skate and the receipt together.
          - on: judge
            text: “So he went shopping,” says the judge. He wants the skate too.
          - text: It’s evidence. Save it for the judge.
    ending: Nobody pushed the egg. He was showing off. They glue him together and question him, and he cracks again. The giraffe walks out with his head held high, but then he would.

  rabbit:
    title: The Long Way Home
    summary: A rabbit got left behind in the shop. Somewhere a kid isn’t sleeping.
    intro: |
      The toyshop is shut, and the city is awake. You’re a teddy bear, one eye, private detective. Tonight’s client is a knitted rabbit. Her kid put her down for a second, last Tuesday.
      She’s going home by post. It was all fixed, until the cleaner’s broom came through and spread the plan across town. Find the address label and the stamp, and put them on her parcel at the Mail Desk.
    in: mail
    before: A brown parcel waits for the morning van. It has air holes, and two knitted ears.
    things:
      parcel:
        name: brown parcel
        aliases: rabbit, knitted rabbit, ears, holes, air holes, client
        kind: scenery
        in: here
        description: No address, no stamp. It’s going nowhere, like a lot of folk round here.
        replies:
          talk: “Is it Wednesday yet?” says the parcel. You tell her nearly.
          open, take: She’s comfortable. Leave her be.
      address:
        name: address label
        aliases: label, address
        in: anywhere
        verbs: stick, attach, post
        description: “Molly, Top Bunk, 9 Acacia Road.” It sounds like a nice part of the world.
        uses:
          - on: parcel
            with: stamp
            verbs: [post, send, mail, address, label]
            ends: won
            text: You stick on the label, then the stamp. You press them down for longer than they need.
            hint: The parcel at the Mail Desk needs its label and its stamp.
          - on: parcel
            text: Nobody rides for free. Bring the stamp too.
          - on: robot
            unless: age-proved
            text: “NINE IS A HOUSE,” says the robot. He wants an age.
          - text: It goes on the rabbit’s parcel. Nothing else in this town has a home to go to.
      stamp:
        in: anywhere
        verbs: stick, attach, lick
        description: First class. So is the client.
        uses:
          - on: parcel
            with: address
            verbs: [post, send, mail, stamp]
            ends: won
            text: You stick on the label, then the stamp. You press them down for longer than they need.
            hint: The parcel at the Mail Desk needs its label and its stamp.
          - on: parcel
            text: That gets her nowhere, fast. Bring the address label too.
          - text: It goes on the rabbit’s parcel. You only have the one lick in you.
    ending: “There’s room for two,” says the parcel. You say you have a practice to run. The van leaves at seven, and you watch it all the way down the street. Something gets in your eye. It would pick that one.

  eye:
    title: The Private Eye
    summary: You have cracked every case in the toyshop but your own.
    intro: |
      Closing time at the toyshop. The lights go out and the crooks wind themselves up. You’re a teddy bear, and a detective, and for six years you’ve been one eye short.
      Tonight the sewing tin fell off its shelf and burst all over town. Word is, your eye was in it. Find the glass eye and the reel of thread, and take them to Doc at the Dolls’ Hospital.
    in: hospital
    before: Doc, a felt mole, is waiting with his needle.
    things:
      doc:
        name: Doc
        article: none
        aliases: mole, felt mole, doctor, needle
        is: person
        kind: scenery
        in: here
        description: The best eye man in town. He does it all by feel.
        replies:
          talk: “One eye, one reel of thread,” he tells the hatstand. “And no wriggling.”
      glass-eye:
        aliases: eye
        in: anywhere
        verbs: give, show, sew, wear
        description: Brown, tired, seen too much. You’d know it anywhere.
        uses:
          - on: doc
            with: thread
            ends: won
            text: You hand over the eye and the thread. Doc says it won’t hurt. He’s right, it doesn’t hurt him a bit.
            hint: Doc at the Dolls’ Hospital needs the eye and the thread.
          - on: doc
            text: “What do I hold it on with, hope?” says Doc. Bring the thread too.
          - text: That’s a job for Doc. You have paws like two buns.
      thread:
        name: reel of thread
        aliases: thread, reel
        in: anywhere
        verbs: give, show, sew
        description: There’s six inches left on it. Enough for one eye, and no mistakes.
        uses:
          - on: doc
            with: glass-eye
            ends: won
            text: You hand over the eye and the thread. Doc says it won’t hurt. He’s right, it doesn’t hurt him a bit.
            hint: Doc at the Dolls’ Hospital needs the eye and the thread.
          - on: doc
            text: “I can sew you a nice wink,” says Doc. Bring the glass eye too.
          - on: jack
            text: Six inches of cotton against a yard of spring. You need weight.
          - text: That’s a job for Doc. You have paws like two buns.
    ending: You step outside and take a good long look at this city, with both eyes. All of it. Every shelf. Then you go back in, and ask Doc if he has a patch.

rooms:
  office:
    name: Your Office
    called: your office
    aliases: office
    description: It’s a shoebox. People say that about offices, but this one says SIZE 9 on the wall.
    scenery:
      shoebox, wall, walls: The last tenants were a pair of loafers. You’ve kept up the tradition.
  court:
    name: Night Court
    description: They hold it in the book corner. The jury is twelve skittles, and somebody has got at them.
    scenery:
      jury, skittles, skittle: Lean on one and they all go down.
      books, book, book corner: Every one has a happy ending. You don’t read fantasy.
    replies:
      object: Overruled. In this town it’s evidence or nothing.
  mail:
    name: Mail Desk
    description: The only way out of this town, unless somebody loves you. The scales are crooked.
    scenery:
      scales, desk: They say you’ve put on stuffing. Everybody lies.
    replies:
      weigh: The scales say a pound and a half. They say that about everything.
  hospital:
    name: Dolls’ Hospital
    called: the Dolls’ Hospital
    aliases: hospital
    description: The patients sit in rows by a hatstand, holding their heads. Some are holding other people’s.
    scenery:
      patients, heads, patient: Loved too hard, most of them. It’s the way you’d want to go.
      hatstand: It gets a lot of medical advice.
  heights:
    name: Dolls’ House Heights
    called: Dolls’ House Heights
    aliases: heights
    description: Old money lives here. The mansions are like their owners, all front, and the front comes off.
    scenery:
      mansions, mansion, houses, house: Six bedrooms, no stairs. The same plaster ham has been on the table since the war.
  docks:
    name: Docks
    description: The sea is blue felt. It goes out once a year, to be cleaned.
    scenery:
      sea, felt, blue felt: It has swallowed a lot of secrets, and one raisin.
  small-parts:
    name: Small Parts District
    called: the Small Parts District
    description: Model kits, all down the street. Everybody here is in pieces, and nobody has read the instructions.
    scenery:
      kits, model kits, kit, pieces, instructions: The picture on the lid is what they tell their mothers.
  souvenirs:
    name: Souvenir Row
    called: Souvenir Row
    description: Straw donkeys hang about on the corner. They’re all from somewhere sunny, and they all want to tell you.
    scenery:
      donkeys, donkey, straw donkeys: They came for a fortnight. That was nine years ago.
  theatre:
    name: Puppet Theatre
    description: The curtain is as red and tired as a nose in February. Nobody gets work here without pulling strings.
    scenery:
      curtain, strings: You follow the strings up. They go all the way to the top. They always do.
  chess:
    name: Chessboard Square
    called: Chessboard Square
    description: Two families run this square. They’ve been at war for years, taking turns.
    scenery:
      families, family, chessboard, kings, queens: The queens do the work. The kings just stand there, being in danger.
  bargains:
    name: Bargain Corner
    called: Bargain Corner
    description: The end of the line. Last year’s crazes huddle under a banner that says EVERYTHING MUST GO.
    scenery:
      crazes, craze: Kids queued round the block for them once. They still have the cuttings.
      banner: It’s the only honest statement you’ve had all night.
  pool:
    name: Paddling Pool
    description: Three rings of cheap plastic and no water. The rubber ducks are all keeping their beaks shut.
    scenery:
      ducks, duck, rubber ducks: Squeeze one and he’ll squeal. But he never knows anything.
      plastic, rings: The box showed a family of six in it. They must have been mice.
    replies:
      squeeze: Somewhere a duck squeals. He doesn’t know anything.
      swim, paddle: No water. It’s the only kind of swim your label allows.
  crafts:
    name: Craft Quarter
    description: The gutters are full of glitter. It’s like a bad name. Get it on you once, and it’s there for life.
    scenery:
      glitter, gutters, gutter: You only looked. Now it’s in your ear.
  alphabet:
    name: Alphabet Street
    called: Alphabet Street
    description: A is for Apple, says the poster. B is for Bear. You never gave them permission.
    scenery:
      poster, apple: They got your good side. It’s the one with the eye.
    replies:
      talk, spell, write: Talk is cheap. On this street, a word counts once it’s in blocks.
  casino:
    name: Games Casino
    description: Fortunes change hands here, all of them pink. The dice have a shifty look on every side.
    scenery:
      dice, die, fortunes: You knew a boot who owned four hotels. Look at him now.
    replies:
      roll, gamble, bet: You roll the dice. Snake eyes. That’s one more than you have.
  prams:
    name: Pram Park
    description: Big black prams stand at the kerb with their hoods up, like undertakers in the rain.
    scenery:
      prams, pram, hoods, kerb: All locked, all clamped. Nobody saw who parked them.
    replies:
      sing, happy birthday, say happy birthday, sing happy birthday: You try Happy Birthday. It’s always somebody’s. But in this part of town, only presents count.
  railway:
    name: Railway Yard
    description: The track is an oval. A lot of toys have caught the night train out of this town, and you still see them around.
    scenery:
      track, oval, rails: It goes through one tunnel and past one cow. That’s travel.
  tea-set:
    name: Tea Set Club
    called: the Tea Set Club
    description: The cups are empty, and everybody pretends they aren’t. You’ve had some long nights here.
    scenery:
      cups, cup, tea: You take yours imaginary, with two lumps.
    replies:
      drink, pour: You knock back a cup of nothing. It’s been that kind of night.
  marbles:
    name: Marble Alley
    called: Marble Alley
    description: Dark, narrow and hard on the feet. Sooner or later, everybody in town loses their marbles here.
    scenery:
      marbles, marble: A hundred cold glass stares. You check. None of them is yours.
  farm:
    name: Toy Farm
    description: The countryside. You don’t trust it. The hen is the same size as the tractor, and nobody’s asking why.
    scenery:
      hen, tractor: The hen looks at you. You decide it’s not your case.

puzzles:
  lookout-lowered:
    kind: gate
    in: heights
    before: A china doll stands lookout at the gate to the $way, with eyes like two blue searchlights.
    after: The china doll is out cold in a deckchair. The gate is anybody’s.
    refusal: One more step and she’ll scream “Mama”. Her eyes shut when she lies back, but she won’t do it on the floor. Not in that dress.
    things:
      lookout:
        name: china doll
        aliases: doll, lookout, eyes, gate, dress
        is: person
        kind: scenery
        in: here
        description:
          - if: lookout-lowered
            text: Sleeping like a baby. Better. You’ve met babies.
          - Her eyelids work on weights. Get her to lie back, and they shut, like it or not. And her feet are killing her.
        replies:
          talk:
            - if: lookout-lowered
              text: Let sleeping dolls lie.
            - “On my feet since Christmas,” she says. “You’d think a gentleman would fetch a girl something.”
          push, attack, tip, tilt: You don’t push china around. You break it, you pay for it.
      deckchair:
        aliases: chair, deck chair, lounger
        in: elsewhere
        verbs: give, offer, unfold, open, put, place, drop
        description: Striped, with one setting left that works. Whoever sits in it ends up flat as a pancake, facing the ceiling.
        uses:
          - on: lookout
            verbs: [seat, recline]
            sets: lookout-lowered
            spends: deckchair
            reveals: full-deckchair
            text: “Take the weight off, sister,” you say. She sits. She tips. Her eyes shut with a click like a cheap purse.
            hint: The china doll’s eyes would shut if she had something to lie back in.
          - on: jack
            text: Canvas and lolly sticks. He’d wear it as a hat. You need real weight.
          - text: If you got into that, you’d never get out. Save it for somebody who needs a nap.
      full-deckchair:
        name: deckchair
        aliases: chair
        kind: scenery
        description: Taken. Probably until spring.
    decoys:
      stool:
        name: bar stool
        aliases: stool
        in: elsewhere
        description: Tall, hard and no back. It keeps a customer upright.
        uses:
          - on: lookout
            unless: lookout-lowered
            text: She’d sit up straight, and see further. You want her flat.
          - on: jack
            text: Balsa wood. He’d send it into orbit. You need real weight.

  ark-boarded:
    kind: gate
    in: docks
    before: The way $way runs through a wooden ark. Noah is on the gangplank, counting animals in twos.
    after: Noah has you down on his list as a couple. The gangplank of the ark is clear.
    refusal: “Two of each kind,” says Noah. “I count one bear.” It’s the story of your life.
    things:
      noah:
        name: Noah
        article: none
        aliases: ark, wooden ark, gangplank, list, animals
        is: person
        kind: scenery
        in: here
        description:
          - if: ark-boarded
            text: He has ticked off bears. Now he’s worrying about the woodworm.
          - A peg with a beard. He only lets animals by in matching pairs. He doesn’t check the size, or what they’re made of.
        replies:
          talk:
            - if: ark-boarded
              text: “Lovely couple,” he says.
            - “Come back with another one like you,” he says. “Any size.”
      gummy:
        name: gummy bear
        aliases: gummy, bear, sweet, jelly bear
        in: anywhere
        verbs: show, give
        description: Lime, half an inch high, and only a sweet. But round the ears there’s a family likeness.
        uses:
          - on: noah
            verbs: [fool, trick]
            sets: ark-boarded
            spends: gummy
            text: “We’re together,” you say. Noah counts to two, and carries the gummy bear off to a cabin. It’s the best relationship you ever had.
            hint: Noah wants to see two bears, and any kind will do.
          - on: train
            unless: train-stopped
            text: Lime. To a train driver, that means go.
        replies:
          eat: There are things even you won’t do.
    decoys:
      pear:
        name: plaster pear
        aliases: pear
        in: anywhere
        description: From a dolls’ house fruit bowl. It has your figure, but not your face.
        uses:
          - on: noah
            unless: ark-boarded
            text: “A pair,” says Noah. “P, A, I, R. Every night I get one of you.”

  age-proved:
    kind: gate
    in: small-parts
    before: A tin robot works the door to the $way, under a sign that says NOT SUITABLE FOR UNDER THREES.
    after: The tin robot holds the door for you, under his sign. He says you’re a big boy now.
    refusal: “PROOF OF AGE,” says the robot. You’re forty-one. It’s the fur. It makes you look young.
    things:
      robot:
        name: tin robot
        aliases: robot, bouncer, door, sign
        is: person
        kind: scenery
        in: here
        description:
          - if: age-proved
            text: He’s satisfied. It doesn’t take much, with one valve.
          - Built like a fridge, with less conversation. He’ll pass anybody who is wearing an age of three or more.
        replies:
          talk:
            - if: age-proved
              text: “MANY HAPPY RETURNS.”
            - “NO AGE, NO ENTRY. WEAR IT WHERE I CAN READ IT.”
      sash:
        name: birthday sash
        aliases: sash
        in: anywhere
        verbs: wear, show
        description: Pink satin, and just your size. It says I AM 4 TODAY.
        uses:
          - on: robot
            verbs: [fool, trick]
            sets: age-proved
            spends: sash
            text: You put on the sash. The robot reads it, sings the whole song, and keeps the sash for his files. You’ve had more fun in a washing machine.
            hint: The robot wants to see you wearing an age of three or more.
          - on: babyface
            unless: babyface-gifted
            text: He isn’t four, and it isn’t wrapped. He wants paper to tear and a box inside it.
          - text: You have a reputation. You’ll wear that when somebody asks your age, and not before.
    decoys:
      bib:
        in: anywhere
        verbs: wear, show
        description: It says I AM 1. Somebody has backed this up with carrot.
        uses:
          - on: robot
            unless: age-proved
            text: The robot counts up to one, and stops. He offers to call your mother.
          - text: You’re not that far gone.

  dame-cracked:
    kind: keeper
    in: souvenirs
    before: A big nesting doll, five dolls deep, stands here with a straight face. Somewhere inside, she’s hiding $aPrize.
    after: The nesting doll is all over the pavement in ten halves, still giggling.
    withheld: She’s shut tight, and paws won’t twist her. She’d split her sides at a joke, but you don’t know any.
    things:
      nesting-doll:
        aliases: doll, dolls, face, halves, dame
        is: person
        kind: scenery
        in: here
        description:
          - if: dame-cracked
            text: Every time four of her calm down, the little one says “Sticky”.
          - A dame with layers. There’s a seam round her middle, and one good laugh would split it. One bad laugh, even.
        replies:
          open, turn, pull, break:
            - if: dame-cracked
              text: She’s as open as she gets.
            - Your paws slip on the varnish. She’ll have to crack up on her own.
          talk:
            - if: dame-cracked
              text: “Stop,” she says. “Stop, we can’t breathe.”
            - “Amuse me,” she says, five times, each one higher. You’ll need written material.
          tickle: She’s wood. With her, it has to be words.
      joke:
        name: cracker joke
        aliases: joke, slip
        in: anywhere
        verbs: tell, read, read out, give, show, recite
        description: A slip of paper. “What’s brown and sticky? A stick.” In the wrong paws it could do a lot of damage.
        uses:
          - on: nesting-doll
            verbs: [amuse, entertain]
            sets: dame-cracked
            spends: joke
            text: You ask her what’s brown and sticky. You tell her. She splits her sides, all five sets. You take $thePrize, and leave her the joke.
            hint: The nesting doll would split her sides at something funny.
          - text: “What’s brown and sticky? A stick.” Nobody laughs. It needs an audience that’s ready to crack.
    decoys:
      poem:
        name: sad poem
        aliases: poem
        in: anywhere
        description: It’s about a balloon that got let go. There isn’t a laugh in it.
        uses:
          - on: nesting-doll
            unless: dame-cracked
            text: She goes quiet, and withdraws into herself. She has further to go than most.

  puppet-handed:
    kind: keeper
    in: theatre
    before: Socks, a glove puppet, lies limp on the stage. His jaws are shut on $aPrize.
    after: Socks the puppet is up on the stage, talking. He may never stop.
    withheld: Socks can’t open his mouth without four fingers and a thumb inside him. You have paws.
    things:
      puppet:
        name: glove puppet
        aliases: puppet, socks, jaws, mouth, stage
        is: person
        kind: scenery
        in: here
        description:
          - if: puppet-handed
            text: He’s naming names. He’s up to the Gs.
          - Your best informer, when there’s somebody inside him. Tonight he’s as empty as a promise. It takes fingers to work that mouth.
        replies:
          talk:
            - if: puppet-handed
              text: You wait for a gap. There isn’t one.
            - Not a word. He’s waiting for somebody to give him a hand.
          open, wear, pull, use:
            - if: puppet-handed
              text: He’s doing fine without you.
            - You try a paw. It’s like playing the piano with a bun. This takes fingers.
      paw:
        name: your paw
        article: none
        aliases: paw, paws, arm
        kind: scenery
        in: here
        description: Round, soft and not a finger on it. You’ve never once been asked for your prints.
        uses:
          - on: puppet
            unless: puppet-handed
            text: Right idea, wrong equipment. Your paw goes in like a bun, and the jaws don’t budge. Find something with fingers.
          - on: puppet
            text: He’s doing fine without you.
      rubber-hand:
        aliases: hand, fingers
        in: anywhere
        verbs: give, lend, insert, put, wear
        description: From the novelty counter. Four fingers, one thumb, no previous owner.
        uses:
          - on: puppet
            verbs: [fill, help, work]
            sets: puppet-handed
            spends: rubber-hand
            text: You give Socks a hand. He sits up, spits $thePrize into your other one, and starts confessing to things you hadn’t asked about.
            hint: The glove puppet needs something with fingers inside him.
          - on: nesting-doll
            unless: dame-cracked
            text: Rubber fingers, no grip. She’ll have to crack up on her own.
    decoys:
      leg:
        name: spare leg
        aliases: leg, foot
        in: anywhere
        description: Off some doll. Five toes, all in one lump.
        uses:
          - on: puppet
            unless: puppet-handed
            text: He used to be a sock. He has worked hard to leave that life behind.

  pawn-pledged:
    kind: keeper
    in: chess
    before: A bishop has set up a stall marked PAWN SHOP. His whole stock is $aPrize.
    after: The bishop has closed his stall, and gone home diagonally.
    withheld: “Swaps only,” says the bishop. “Read the sign. I take one kind of goods, and I’m down to seven.”
    things:
      bishop:
        aliases: stall, shop, pawn shop, sign, pawnbroker
        is: person
        kind: scenery
        in: here
        description: He never went straight in his life. But the sign means what it says. He wants the smallest piece in a chess set.
        replies:
          talk, buy: “I had eight little fellows in my front row,” he says. “Now I have a draught.”
      shut-stall:
        name: stall
        aliases: sign, shop
        kind: scenery
        description: The sign says BACK IN TWO MOVES.
      chessman:
        name: little chessman
        aliases: chessman, pawn, piece, chess piece
        in: anywhere
        verbs: give, swap, trade, sell, pawn, put, place
        description: Plain boxwood, round head, no rank. The kind they put in the front row.
        uses:
          - on: bishop
            verbs: [pay, swap, trade]
            sets: pawn-pledged
            spends: [chessman, bishop]
            reveals: shut-stall
            text: You put the pawn on the stall. The bishop slides $thePrize into your hand, at an angle. Then he takes his pawn and gets off the street.
            hint: The bishop’s shop takes just what its sign says.
    decoys:
      prawn:
        name: plastic prawn
        aliases: prawn
        in: anywhere
        description: From a toy kitchen. Pink, bent and one letter away from being useful.
        uses:
          - on: bishop
            text: The bishop looks at the prawn. He looks at his sign. He looks at you, for some time.

  widow-glazed:
    kind: gate
    tricky: true
    in: alphabet
    before: A rubber spider, a black widow, fills the way $way. She sits on five blocks that spell WIDOW. On this street, you are what your blocks spell.
    after: An open window stands on six blocks, with a low sill and a cobweb in one corner.
    refusal: The widow isn’t moving, and she has eight elbows. But add one letter to WIDOW, and she’d be something you could climb through.
    things:
      widow:
        name: black widow
        aliases: widow, spider, rubber spider, blocks, five blocks, word
        is: person
        kind: scenery
        in: here
        description: Legs up to here, and here, and here. One more letter in the middle of WIDOW, and you’d see right through her.
        replies:
          spell, add, change, write: You’re on to something. But it takes a block with the right letter on it.
          talk: “I’ve had eleven husbands,” she says. “They were all delicious.”
          push, attack, take: She and her blocks are staying put. You can add a letter. You can’t take one.
      window:
        name: open window
        aliases: window, sill, cobweb, blocks
        kind: scenery
        description: She always was a pane.
      yellow-block:
        name: yellow block
        aliases: block, letter, letter n, n block, z
        in: anywhere
        verbs: add, insert, put, place, shove
        description: An alphabet block. It has a Z on it, or an N, depending on how hard it fell.
        uses:
          - on: widow
            verbs: [change, spell]
            sets: widow-glazed
            spends: [yellow-block, widow]
            reveals: window
            text: You shove the N in after the I. W, I, N, D, O, W. She gives you one long glassy look, and swings open.
            hint: One more letter would make WIDOW into something with a view.
    decoys:
      blue-block:
        aliases: block, letter, letter s, s block
        in: anywhere
        verbs: add, insert, put, place, shove
        description: An alphabet block. It has an S on it, whichever way it falls.
        uses:
          - on: widow
            text: That makes WIDOWS. One is plenty.

  leftys-square:
    kind: gate
    tricky: true
    in: casino
    before: The door to the $way is the lid of a cash box, with a number dial.
    after: The cash box door hangs open, like a jaw.
    lock:
      asks: A note on the dial says “Boys, the code is the square where Lefty ended up, the night he lost at snakes and ladders.” You’ll need a witness, and a look at the board.
      opens: Twenty-nine. Poor Lefty. The dial clicks, and the door gives up.
      code: 29
      hint: The witness statement tells where Lefty landed. The scrap of board tells what happened to him there.
    things:
      cash-box:
        name: cash box door
        aliases: door, lid, dial, note, cash box
        kind: scenery
        in: here
        description: Steel, with a dial that goes up to 100. Somebody saw Lefty’s last throw, and somebody tore up the board. It all turns up, in this town.
      statement:
        name: witness statement
        aliases: statement
        in: anywhere
        description: “Lefty was on square 47. He threw a five, and moved. Then I couldn’t look, officer.”
      scrap:
        name: scrap of board
        aliases: scrap, board
        in: anywhere
        description: Torn from a game of snakes and ladders. A ladder goes from 51 up to 86. A snake goes from 52 down to 29. Another goes from 53 down to 14.
    decoys:
      horoscope:
        in: anywhere
        description: It’s Lefty’s. “Today you will reach square 100.” It was wrong about the tall stranger too.

  babyface-gifted:
    kind: keeper
    tricky: true
    in: prams
    before: Babyface, the doll who runs this town, is sitting on $aPrize. It’s his birthday, and nobody has brought him a present.
    after: Babyface is sitting in a heap of torn paper with a box on his head. Crime is down all over town.
    withheld: “Mine,” says Babyface. He’d get up for a present. It has to be a box, and it has to be wrapped. What’s inside doesn’t interest him.
    things:
      babyface:
        name: Babyface
        article: none
        aliases: baby, doll, boss
        is: person
        kind: scenery
        in: here
        description:
          - if: babyface-gifted
            text: The most feared doll in the city. He’s playing peekaboo with himself, and losing.
          - Nine inches of vinyl and spite. He’s like any baby with a present. He wants paper to tear, and a box to play with. You can skip the contents.
        replies:
          sing, wish, congratulate:
            - if: babyface-gifted
              text: You wish him many happy returns. The box nods.
            - You give him Happy Birthday, both verses. He looks behind you for the present.
          talk:
            - if: babyface-gifted
              text: “Go way,” says the box. “Busy.”
            - “Present,” he says. It isn’t a request.
          push, attack, take, pull: The last guy who tried that was used for teething.
      carton:
        name: empty box
        aliases: box, carton
        in: anywhere
        verbs: wrap, wrap up
        description: Small, square and full of nothing. Dress it up, and it could pass for something.
        uses:
          - on: gift-wrap
            verbs: [fold]
            spends: [carton, gift-wrap]
            gives: present
            text: You wrap the box. It takes both paws and a foot. Now it’s a present, and only you know the truth.
            hint: The empty box and the gift wrap would make a present.
          - on: babyface
            text: His lip starts to wobble. It isn’t a present until it’s wrapped.
          - on: clay
            text: Then he’d be a thug with corners. He needs a mould of something gentle.
          - unless: babyface-gifted
            text: It needs fancy paper round it. Then it would be somebody.
        replies:
          open: You look inside. Nothing. You’ve had cases like it.
      gift-wrap:
        name: sheet of gift wrap
        aliases: gift wrap, paper, wrapping paper, sheet, wrapping, wrap
        in: anywhere
        verbs: fold
        description: Fancy paper, with clowns on. It’s all surface. It wants something square and hollow to go round.
        uses:
          - on: carton
            verbs: [wrap, wrap up, cover]
            spends: [carton, gift-wrap]
            gives: present
            text: You wrap the box. It takes both paws and a foot. Now it’s a present, and only you know the truth.
            hint: The empty box and the gift wrap would make a present.
          - on: babyface
            text: He’s a baby, not a sucker. There has to be a box inside it.
          - on: jack
            text: He’s a box, but he’d unwrap himself. Find an empty one.
      present:
        aliases: gift, box, wrapped box
        verbs: give, offer
        description: Beautiful outside, empty inside. You’ve had clients like it.
        uses:
          - on: babyface
            sets: babyface-gifted
            spends: present
            reveals: wreckage
            text: Babyface crawls for the present like a runaway tram. While he’s tearing into it, you lift $thePrize.
            hint: Babyface is waiting for his present.
        replies:
          open, unwrap: You know how it ends.
      wreckage:
        name: torn paper
        article: some
        aliases: paper, heap, box
        kind: scenery
        description: Those clowns never stood a chance.
    decoys:
      voucher:
        name: book token
        aliases: token
        in: anywhere
        description: The gift that says you were passing a till. No box, no wrapping.
        uses:
          - on: babyface
            unless: babyface-gifted
            text: He stares at you. An aunt gave him one of those once. Nobody has seen her since.

  train-stopped:
    kind: keeper
    tricky: true
    in: railway
    before: The night train goes round and round, with $aPrize in its last wagon. It only stops for a red light.
    after: The night train stands still. The driver is finding out what the scenery looks like.
    withheld: The wagon goes by like a good year. The driver only stops for a light, and only if it’s red.
    things:
      train:
        name: night train
        aliases: train, wagon, driver, engine
        kind: scenery
        in: here
        description:
          - if: train-stopped
            text: It’s the first time it has ever arrived.
          - The driver goes by the book. A light won’t stop him, and red won’t stop him. It has to be both.
        replies:
          stop, wave, talk, push, take:
            - if: train-stopped
              text: It has stopped. Quit while you’re ahead.
            - The driver doesn’t stop for bears. He stops for a red light.
      torch:
        name: pocket torch
        aliases: torch, flashlight, light
        in: anywhere
        verbs: shine, flash, light, turn on, wave, signal
        description: The beam is as white as a lie. It would take the colour of anything it shone through.
        uses:
          - on: train
            with: tiddlywink
            verbs: [stop, signal, halt]
            sets: train-stopped
            spends: [torch, tiddlywink]
            text: You shine the torch through the tiddlywink. The train screams to a halt. You take $thePrize, and the driver confiscates your equipment.
            hint: The train would stop for a light, if it shone through something red.
          - on: tiddlywink
            with: train
            sets: train-stopped
            spends: [torch, tiddlywink]
            text: You shine the torch through the tiddlywink. The train screams to a halt. You take $thePrize, and the driver confiscates your equipment.
            hint: The train would stop for a light, if it shone through something red.
          - on: train
            text: White light. The driver waves. It needs to shine through something red.
          - on: tiddlywink
            text: That makes a fine red light. Do it where there’s something to stop.
          - on: herring
            text: Not a glimmer gets through. Red is no good unless it’s clear.
          - on: gummy
            text: That makes a green light. Nobody ever stopped for one of those.
          - text: You light the place up. It looked better before.
      tiddlywink:
        name: red tiddlywink
        aliases: tiddlywink
        in: anywhere
        verbs: show, wave, shine, hold
        description: A disc of clear red plastic. You can see through it, like most alibis.
        uses:
          - on: train
            with: torch
            verbs: [stop, signal, halt]
            sets: train-stopped
            spends: [torch, tiddlywink]
            text: You shine the torch through the tiddlywink. The train screams to a halt. You take $thePrize, and the driver confiscates your equipment.
            hint: The train would stop for a light, if it shone through something red.
          - on: torch
            with: train
            sets: train-stopped
            spends: [torch, tiddlywink]
            text: You shine the torch through the tiddlywink. The train screams to a halt. You take $thePrize, and the driver confiscates your equipment.
            hint: The train would stop for a light, if it shone through something red.
          - on: train
            text: Right colour, but it doesn’t shine. It needs a light behind it.
          - on: torch
            text: That makes a fine red light. Do it where there’s something to stop.
    decoys:
      herring:
        name: red herring
        aliases: herring, fish
        in: anywhere
        description: Solid lead, painted red. No light gets through it. You find one on every case.
        uses:
          - on: train
            unless: train-stopped
            text: It’s red, but it will never shine. You knew what it was when you picked it up.
          - on: jack
            text: It’s lead, but it’s an inch long. He’d put it through the ceiling. Think bigger.

  jack-weighted:
    kind: threat
    in: bargains
    after: Jack’s box sits under a snow globe. Now and then it says something, and the snow goes up.
    death: Pop goes the weasel. You come down on top of the light fitting, where they find you in the January sale.
    things:
      jack:
        name: Jack
        article: none
        aliases: box, lid, jack-in-the-box, jack in the box, handle, catch
        is: person
        in: here
        description: A yard of spring in six inches of box. His catch is broken. Only something heavy on the lid would keep him in.
        threat:
          appears: Jack is in his box, across the way $way, and the handle is turning. He’s wound tight and his lid is loose. Pass him or hang around, and it’s curtains. The healthy direction is $back.
          warnings:
            - The tune plinks on. You know how it ends.
            - The tune gets to the bit about the money. Weigh that lid down, or beat it $back.
        replies:
          turn, open, wind: He needs no help coming out. What he needs is weight on that lid.
          push, close, sit, attack: You’re four ounces of fluff. It would take real weight.
          talk: “Come closer,” says the box. “I got a surprise for you.”
      globe:
        name: snow globe
        aliases: globe, snowglobe
        in: elsewhere
        verbs: put, place, drop, heave
        description: Thick glass, with a whole village inside. It’s as heavy as a guilty conscience.
        uses:
          - on: jack
            verbs: [weigh, weigh down, trap, stop]
            sets: jack-weighted
            spends: [globe, jack]
            reveals: jack-inside
            text: You heave the globe on to the lid. The tune ends. There’s a thud, a small “Ow”, and a light fall of snow.
            hint: Jack’s lid needs something heavy on it.
        replies:
          shake: It snows on the just and the unjust.
      jack-inside:
        name: Jack’s box
        article: none
        aliases: jack, box, lid, globe, snow globe, snow
        kind: scenery
        description: He’s going to be inside for a long time, and nobody is going to spring him.
    decoys:
      anvil:
        name: foam anvil
        aliases: anvil
        in: elsewhere
        verbs: put, place
        description: It says ONE TON on the side. It weighs about as much as a sneeze.
        uses:
          - on: jack
            text: Jack can’t read, and foam won’t hold him. You need the real thing.

  spring-descended:
    kind: threat
    in: pool
    after: Coils lies in a knot at the foot of a little staircase. He’s going to need a patient uncle.
    death: Coils throws a loop over you, and then eighty more. Nobody ever gets the two of you apart. You share a drawer.
    things:
      coils:
        name: Coils
        article: none
        aliases: coil, coils, spring, wire, strangler
        is: person
        in: here
        description: Sixty feet of wire, and not a straight inch in him. He has one weakness. Show him a flight of steps and he has to walk down it, head over heels.
        threat:
          appears: Coils, the walking spring, is coiled across the way $way. He never could pass up a trip downstairs, but it’s all flat here, and he’s sore. Pass him or stick around, and you’re finished. You can still walk away to the $back.
          warnings:
            - Coils pours himself from one foot to the other. It sounds like somebody sharpening rain.
            - Coils arches over you. Give him some steps to go down, or take a few of your own to the $back.
        replies:
          talk: “I been on the level for a year,” he says. “It don’t suit me.”
          attack, push, pull, stretch, tie: He gives, and comes right back. Only a flight of steps ever brought him down.
      staircase:
        name: little staircase
        aliases: [staircase, stairs, stair, steps, flight, flight of stairs, flight of steps]
        in: elsewhere
        verbs: put, place, drop, set, show, give, offer, push
        description: Out of a dolls’ house. Twelve steps, with carpet. Like most careers in this town, it’s all downhill from the top.
        uses:
          - on: coils
            verbs: [lure, tempt, trip, distract]
            sets: spring-descended
            spends: [staircase, coils]
            reveals: knotted-coils
            text: You set down the staircase. “I can quit any time,” says Coils, from the top. He takes eleven steps like a dream, and the twelfth like a plate of spaghetti.
            hint: Coils can’t resist walking down a flight of stairs.
          - on: jack
            text: Matchwood and carpet. He’d send it upstairs. You need real weight.
          - on: lookout
            unless: lookout-lowered
            text: A lady doesn’t lie on the stairs. She needs something to lean back in.
        replies:
          climb: You go up in the world. There’s nothing there. You come down.
      knotted-coils:
        name: Coils
        article: none
        aliases: [coil, coils, spring, wire, knot, staircase, little staircase, stairs, steps]
        is: person
        kind: scenery
        description: They said he’d take the fall some day. He’s looking at a long stretch.
        replies:
          talk: “It was worth it,” says the knot.
          pull, untie: You leave him. It’s the safest lock-up in town.
    decoys:
      slide:
        name: toy slide
        aliases: slide, ramp
        in: elsewhere
        verbs: put, place, show, give, offer
        description: Just the chute. It goes down all right, smooth as a salesman, without a step on it anywhere.
        uses:
          - on: coils
            text: “Sliding’s for kids,” says Coils. “I walk.” Down is the right idea, but it has to have steps.
          - on: lookout
            unless: lookout-lowered
            text: She’d be flat for one second, and screaming. She needs something to stay flat in.

  clay-moulded:
    kind: threat
    in: crafts
    after: Big Clay is a duckling now. He’s thinking of working with children.
    death: Big Clay leans on you. You spend the rest of your days as the middle of a very bad pot.
    things:
      clay:
        name: Big Clay
        article: none
        aliases: clay, thug, lump, modelling clay, gorilla
        is: person
        in: here
        description: He isn’t bad, just easily shaped. He takes the form of the last mould he was in, and the manners too. Last time it was a gorilla.
        threat:
          appears: Big Clay blocks the way $way. Two pounds of modelling clay, fresh out of a gorilla mould. Pass him or wait, and he’ll flatten you for keeps. Your way out is $back.
          warnings:
            - Big Clay cracks his knuckles. They come off. He sticks them back on.
            - Big Clay starts to lean. Press him into a gentler shape, or make tracks $back.
        replies:
          attack, push, touch: You leave a paw print. He keeps it as evidence. It would take a mould to change him.
          talk: “I can’t help it,” he says. “It’s how I was moulded.”
      duck-mould:
        name: duckling mould
        aliases: mould, mold, duckling, duck mould
        in: anywhere
        verbs: press, push, stamp, give, squash
        description: Hollow tin. Whatever goes into it comes out small, round and fond of everybody.
        uses:
          - on: clay
            verbs: [mould, mold, shape, reshape, squash, press, stamp]
            sets: clay-moulded
            spends: [duck-mould, clay]
            reveals: duckling
            text: You bring the mould down hard. There’s a squelch. Big Clay climbs out, says “Peep”, and keeps the mould to sleep in.
            hint: Big Clay takes after whatever mould he was last in.
      duckling:
        name: Big Clay
        article: none
        aliases: clay, duckling, mould
        is: person
        kind: scenery
        description: He thinks you’re his mother. You’ve been called worse.
    decoys:
      cutter:
        name: crocodile cutter
        aliases: cutter, crocodile
        in: anywhere
        description: For making biscuits with sixty teeth.
        uses:
          - on: clay
            text: You think it through. It would work. That’s the trouble.

  club-password:
    kind: riddle
    in: tea-set
    before: A clockwork penguin minds the members’ door to the $way. He came with the dinner jacket on.
    after: The members’ door is open. The penguin has never seen you before in his life.
    lock:
      asks: “Password,” says the penguin, out of the side of his beak. “I ain’t allowed to tell you. So I’ll just talk.”
      opens: “Never heard of it,” says the penguin, and the door falls open behind him.
    things:
      penguin:
        name: clockwork penguin
        aliases: penguin, door, jacket, dinner jacket, doorman
        is: person
        kind: scenery
        in: here
        description: Cold feet, cold eyes. He did two years on ice, and liked it.

  wobbly-cop:
    kind: riddle
    in: marbles
    before: Sergeant Wobble has taped off the way $way. He’s round at the bottom, and nobody has ever knocked him down.
    after: The tape is down. Sergeant Wobble rocks on his heels, taking the credit.
    lock:
      asks: “Crime scene, bear. A word’s gone missing. Name it, and you can go through. Here’s the description.”
      opens: “That’s our word,” says the sergeant. “I had it all along.” He takes down the tape.
    things:
      sergeant:
        name: Sergeant Wobble
        article: none
        aliases: sergeant, wobble, cop, policeman, tape
        is: person
        kind: scenery
        in: here
        description: Plenty of people have leaned on him. He always comes back upright. He’s the only honest cop in town, and it’s done with a weight.
        replies:
          push, attack: He goes down. He comes back up. He still wants that word.

  horses-mouth:
    kind: riddle
    in: farm
    before: An old rocking horse is wedged in the barn door to the $way. Forty years of galloping, and this is as far as he got.
    after: The rocking horse has backed out of the barn door, and is telling everybody he won.
    lock:
      asks: “I had a hot tip,” he says. “One word. It’s gone clean out of my head, and I ain’t moving till it’s back.”
      opens: “That’s the one!” He rears up, and slides out of the doorway like a sofa leaving a flat.
    things:
      horse:
        name: rocking horse
        aliases: horse, barn, door, barn door
        is: person
        kind: scenery
        in: here
        description: Dapple grey, with a tail like a worn-out paintbrush. He had the speed. He just never had the direction.
        replies:
          ride, rock, push: Plenty of action, no progress. Only the word will shift him.
