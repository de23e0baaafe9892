# The voice is a slow porch drawl, which tells tall tales with a straight face.

start: main-street
ways:
  - You can mosey $ways.
  - I reckon you could amble $ways.
  - When you’re good and ready, drift on $ways.
replies:
  shout, sing: Easy, Deputy. Last fellow who opened his mouth that wide got a sunburnt tonsil.
  talk: Don’t talk to me, Deputy. I’m only telling it.
  listen: That creaking is the thermometer, stretching.
  jump, dance: I wouldn’t. It’s hotter up there.
  swim: We had a fellow could do that. Learned by post.
  arrest: Not without the right papers, Deputy, and the right party.
  shoot: Not in Fat Chance. We traded every gun in town for one glass of lemonade, and nobody’s been sorry.
  howdy: Howdy yourself. That’s about all the talk we can spare, in this heat.
  yeehaw, yee-haw, holler: We mostly stop at the yee. It saves spit.
  drink: Nothing here’s been wet enough for that in nineteen years. Mostly we chew.
  spit: Don’t go showing off, Deputy.
  moo: That’s a fair moo, but around here it’s the horns that make the cow.

goals:
  rain:
    title: A Fat Chance of Rain
    summary: It hasn’t rained in nineteen years, and the town reckons that’s a job for the deputy.
    intro: |
      Pull up a chair. This is Fat Chance, where you put up your hand to swat a fly and got sworn in as deputy. It ain’t rained in nineteen years. We’d been saving to grow a cloud of our own, till a twister went through the savings and flung them all over town.
      Find the cloud seed and the last raindrop, and plant them in the Widow’s Garden.
    in: garden
    before: She’s dug one small hole, and left plenty of sky over it.
    things:
      hole:
        name: small hole
        aliases: ground, soil, earth, dirt, garden, sky
        kind: scenery
        in: here
        description: Just right for one seed and one drop. She had the hole sent out from Boston.
        replies:
          dig: It’s dug. All it lacks is the seed and the raindrop.
      seed:
        name: cloud seed
        in: anywhere
        verbs: plant, sow, bury, water, put, place, drop
        description: Small, grey and fluffy. Hold it to your ear and you’ll hear it muttering about picnics.
        uses:
          - on: hole
            with: raindrop
            verbs: [fill, water, plant]
            ends: won
            text: You plant the seed, and water it with the whole raindrop. The ground gives a little rumble.
            hint: The seed and the raindrop go in the hole in the Widow’s Garden.
          - on: hole
            text: Plant it dry and all you’ll raise is dust. It needs that raindrop.
          - text: It’ll only take in the Widow’s Garden, with the raindrop to start it.
      raindrop:
        aliases: last raindrop, rain drop, rain
        in: anywhere
        verbs: plant, pour, water, put, place, drop
        description: The last one we got. It’s been handled so much it’s grown a rind.
        uses:
          - on: hole
            with: seed
            verbs: [fill, water, plant]
            ends: won
            text: You plant the seed, and water it with the whole raindrop. The ground gives a little rumble.
            hint: The seed and the raindrop go in the hole in the Widow’s Garden.
          - on: hole
            text: No sense watering a bare hole. It needs the cloud seed.
          - on: sal
            text: It’d dry up before it got within a yard. She’ll have to do her own watering.
          - text: That’s the town water supply, Deputy. It’s for the cloud seed, in the Widow’s Garden.
        replies:
          drink, eat: What, all of it?
    ending: By supper that cloud is as big as a barn, and it pulls up its roots and lets go. The mayor faints from the shock of being rained on. Takes two buckets of dust to bring him round.

  getaway:
    title: The Slowest Getaway in the West
    summary: Molasses Jones robbed the bank eleven years ago, and he’s very nearly out of town.
    intro: |
      Now, you only came to Fat Chance to ask the way, but you signed the wrong book, and that makes you deputy. Molasses Jones robbed our bank eleven years back, and he’s been making his getaway ever since. Tonight he’ll cross the town line.
      The sheriff’s things blew all over town in the last big wind. Find the warrant and the handcuffs, and arrest Jones at the Town Limits.
    in: limits
    before: Molasses Jones is four inches short of the line, and running flat out.
    things:
      jones:
        name: Molasses Jones
        article: none
        aliases: jones, robber, man, outlaw
        is: person
        kind: scenery
        in: here
        description: A wren has raised three families in the crook of his arm. It’ll take a warrant and handcuffs both to stop him.
        replies:
          talk: He’s been saying “You’ll never catch me” since April, and it’d be rude to butt in.
      warrant:
        in: anywhere
        verbs: serve, show, give
        description: Made out for Molasses Jones. It says URGENT, in ink that’s gone brown.
        uses:
          - on: jones
            with: handcuffs
            verbs: [arrest, stop, catch, serve]
            ends: won
            text: You read him the warrant, twice, and snap on the cuffs. It’s the closest chase we ever had.
            hint: Jones is at the Town Limits, and it takes the warrant and the handcuffs to arrest him.
          - on: jones
            verbs: [arrest]
            text: Paper won’t hold a man going that speed. It’ll take the handcuffs too.
          - text: It’s good for one Molasses Jones, at the Town Limits, and nobody else.
      handcuffs:
        verbs: snap
        article: some
        aliases: cuffs
        in: anywhere
        description: Made to measure for Molasses Jones. The blacksmith walked alongside and did three fittings.
        uses:
          - on: jones
            with: warrant
            verbs: [arrest, handcuff, cuff, stop, catch]
            ends: won
            text: You read him the warrant, twice, and snap on the cuffs. It’s the closest chase we ever had.
            hint: Jones is at the Town Limits, and it takes the warrant and the handcuffs to arrest him.
          - on: jones
            verbs: [arrest, handcuff, cuff]
            text: Not without the warrant. We ain’t so dry that we’ve run out of law.
          - text: They won’t fit anybody but Jones, and he’s at the Town Limits.
    ending: The money’s all there, and he’s held it so long it has earned interest. The judge gives him thirty days. He’s expected at the jail in about nine years, and we’re airing the bed.

  resign:
    title: A Slight Mistake in the Paperwork
    summary: The judge made you deputy without his ear trumpet in. Read him that letter again.
    intro: |
      Way I heard it, you stepped off the stagecoach in Fat Chance with a letter from your aunt, and read it out to the judge without his ear trumpet in. “Kindly make the bearer a deputy,” he says, and did. Then he sneezed, and his desk has been coming down all over town ever since.
      Find the letter and the ear trumpet, and take them to the judge in the Courthouse.
    in: courthouse
    before: The judge is up front, calling for silence in an empty room.
    things:
      judge:
        aliases: man
        is: person
        kind: scenery
        in: here
        description: Fairest man in the territory. He’s never heard a word against anybody.
        replies:
          talk: He says it’s about half past two. He’ll give any letter a hearing, once he has something to hear it with.
      aunts-letter:
        name: letter
        aliases: aunt’s letter
        in: anywhere
        verbs: give, show
        description: It’s in your aunt’s handwriting, which looks like a fence after a stampede. Nobody but kin can make it out, so the judge will need it read to him.
        uses:
          - on: judge
            with: ear-trumpet
            ends: won
            text: He screws in the ear trumpet, and you read the letter down it slow. “Kindly make the bearer,” he says after you, “a cup of tea.”
            hint: The judge in the Courthouse needs the letter, and his ear trumpet to hear it with.
          - on: judge
            text: You holler it out, and he comes near to making you a bishop. He needs his ear trumpet.
      ear-trumpet:
        name: ear trumpet
        aliases: trumpet
        in: anywhere
        verbs: give, return
        description: The judge’s. It folds up for the pocket, and it’s so strong that on a still day he can hear Thursday coming.
        uses:
          - on: judge
            with: aunts-letter
            ends: won
            text: He screws in the ear trumpet, and you read the letter down it slow. “Kindly make the bearer,” he says after you, “a cup of tea.”
            hint: The judge in the Courthouse needs the letter, and his ear trumpet to hear it with.
          - on: judge
            text: He won’t put it in till there’s something to hear. It wears it out. He needs that letter.
        replies:
          wear: You get one earful of your own hair growing, and take it out.
          blow, play: It ain’t that kind of trumpet. It only takes deliveries.
    ending: He lets you off being deputy, and makes the tea himself. There being no water, you get it dry. Folks are so taken with how you chew it that they elect you mayor.

rooms:
  main-street:
    name: Main Street
    called: Main Street
    description: This here’s the busy part of town. That tumbleweed came through only last week.
    scenery:
      tumbleweed: It’s thinking of settling. We’ve offered it the school board.
      street, town: We had a second street, but it shrank.
      badge, star: You’ll get it when it’s cooled off enough to pin on. November, likely.
  garden:
    name: Widow’s Garden
    description: The widow raises dust here, in rows, and has taken prizes for it.
    scenery:
      dust, rows: That’s the early kind. The main crop comes in August.
      widow: She’s indoors, putting the washing in to keep it from snapping.
  limits:
    name: Town Limits
    description: The town stops here, at a chalk line. We had to put it in writing, or nobody could tell.
    scenery:
      line, chalk line, town line: This side’s nothing much, and that side’s nothing at all.
  courthouse:
    name: Courthouse
    description: The benches here are so warped that an honest witness has to sit crooked.
    scenery:
      benches, bench: One of them has curled clean round, and we use it for a barrel.
      hatstand: It’s in for loitering.
  livery:
    name: Livery Stable
    description: The horses here got so thin that we keep all six in the one stall, filed by name.
    scenery:
      horses, horse, stall: You’re looking at them edge on. Give it a minute.
    replies:
      ride: Not those horses, Deputy. It’d be like sitting on a saw.
  creek:
    name: Dry Creek
    description: The catfish here have never seen water. They get about on foot, and kick up a terrible dust.
    scenery:
      catfish, fish, dust: One fell in a bucket once, over in the next county, and had to be rescued.
      creek: It’s the same creek as ever, with the wet left out.
    replies:
      fish: We don’t fish for them. We round them up.
  stockyard:
    name: Stockyard
    description: It’s so dry in these pens that the cows give powdered milk.
    scenery:
      cows, cow, cattle, pens, milk: You don’t milk them so much as shake them.
    replies:
      milk: You give one a shake, and get a faceful of dust with the cream on top.
  saloon:
    name: Saloon
    description: They serve sarsaparilla here by the slice. The piano’s so dried out it only plays the one note, but it knows a lot of songs on it.
    scenery:
      piano: It’s a good note. Folks ask for it.
      sarsaparilla, slice, bar: Best with a little mustard.
    replies:
      drink, buy, order: You gnaw a corner off a sarsaparilla. The law chews free.
  stage-stop:
    name: Stagecoach Stop
    description: The timetable here says Tuesday. It’s careful not to say which.
    scenery:
      timetable: Never been wrong yet.
    replies:
      wait: You wait a spell. It ain’t that Tuesday.
  well-yard:
    name: Well Yard
    description: We dug so deep here, looking for water, that we got a complaint from Australia.
    scenery:
      yard, complaint: They were nice about it. They’d been hoping we had some.
  boarding-house:
    name: Boarding House
    description: The walls here are so thin that the guests all have the same dream, to save arguing.
    scenery:
      walls, wall: It’s just the wallpaper, really, and habit.
      guests: They’re out. They generally are, once they’ve tried the beds.
  flats:
    name: Salt Flats
    description: It’s so flat out here that if your dog runs off, you can watch him go for three days.
    scenery:
      salt, flats: There’s pepper flats too, but nobody can stay long.
      dog: That speck there. He left Monday.
    replies:
      whistle: He’ll hear that about Friday.
  barber:
    name: Barber’s Shop
    description: Our barber talks so long that he has to shave you twice.
    scenery:
      barber: He’s stepped out, but he left a story running.
    replies:
      shave: Barber’s out. Stand in the wind a minute, and that’ll do it.
  store:
    name: General Store
    description: They’ve had the one umbrella in the window for nineteen years. Children are brought in to guess what it’s for.
    scenery:
      umbrella, window: It ain’t for sale, and it’s nailed down. Most of them guess it’s a bat.
    replies:
      buy: All they’ve got is the umbrella, and it ain’t for sale.
  pond:
    name: Mill Pond
    description: The pond left some years ago. We keep the place up in case it writes.
    scenery:
      pond, mud: You can see the dent where it used to lie.
  ranch:
    name: Zeke’s Ranch
    called: Zeke’s ranch
    description: Old Zeke lives here. I’d go careful with him, Deputy. He’s been known to exaggerate, and I can’t abide that.
    scenery:
      Zeke, old zeke: He’s off wrestling a mountain, he says. It’s a hill.
      pumpkin: Long since pie. All that’s left of it is the argument.
      Mrs Zeke, wife: She’s gone along to measure the hill.
    replies:
      talk, shout: Zeke’s out, Deputy, and you’re that much nearer the truth.
  freight:
    name: Freight Yard
    description: The rails here stretch so in the heat that by noon we’re forty miles further from Kansas.
    scenery:
      rails, rail, track: They shrink back at night. That’s when the smart folks travel.
    replies:
      talk: You may have the very word, Deputy, but freight goes by what’s branded on it.
  jail:
    name: Jailhouse
    description: This is the only shade in town. There’s a waiting list.
    scenery:
      shade: We bring it in at night so it won’t get stolen.
      list, waiting list: The preacher’s next. He’s been working up to a crime since June.
  canyon:
    name: Narrow Canyon
    description: This canyon’s so narrow that dogs have to wag up and down.
    scenery:
      canyon, walls, dogs: It was wider before we had it painted.
  school:
    name: Schoolhouse
    description: The globe in here has dried out so, you can walk to France.
    scenery:
      globe: There’s a little damp left round about Hawaii.
    replies:
      spin: You give the globe a turn, and a little of Spain blows off.
  telegraph:
    name: Telegraph Office
    description: The wire sags so in this heat that news comes in with dirt on it.
    scenery:
      wire, news: Good news, being lighter, gets here some cleaner.

puzzles:
  mule-welcomed:
    kind: gate
    in: livery
    before: A mule has sat down in the doorway to the $way, on account of somebody asked him not to.
    after: There’s a clear doorway now, and a dent where the mule sat.
    refusal: That mule does the opposite of what’s wanted, and he can tell you want him gone. Make him good and comfortable, like you hoped he’d stay.
    things:
      mule:
        aliases: donkey, doorway, boards
        is: animal
        kind: scenery
        in: here
        description: So contrary that when he fell in the river, we found him upstream. He’s sitting on bare boards. Make him comfortable there, and he’d leave out of spite.
        replies:
          push, pull, attack, scare, ride: He can tell you want him to move. He gets some heavier.
          talk, pet, welcome, comfort: Asking him to stay is the idea, but he don’t go by words, having met people. Give him something soft to sit on.
      dent:
        aliases: doorway, mule
        kind: scenery
        description: It’s a good likeness.
      cushion:
        aliases: pillow
        in: elsewhere
        verbs: give, show, put, place, drop, tuck, offer
        description: Plump as a banker, stuffed with straw, and stitched with the words “DO STAY A SPELL”.
        uses:
          - on: mule
            verbs: [comfort, welcome]
            sets: mule-welcomed
            spends: [cushion, mule]
            reveals: dent
            text: You tuck the cushion in behind him and beg him to stay to supper. He kicks it over the roof, and is in Nevada by dark.
            hint: The mule would leave if he thought you wanted him to sit there in comfort.
          - on: rattler
            text: He’d only rattle out from under it. It takes something that pulls on, and stays.
    decoys:
      spurs:
        article: some
        aliases: spur
        in: anywhere
        description: They’re how you tell an animal you’d like him to get along.
        uses:
          - on: mule
            text: One jingle, and he knows just what you’re hoping for. He puts down roots.
          - on: cowhand
            unless: herd-joined
            text: They won’t stay on your head, and he never met a cow that jingled.
        replies:
          wear: They’d only give folks the idea you were in a hurry.

  bridge-grown:
    kind: gate
    in: creek
    before: A gully cuts off the way $way. The bridge is braided out of horsehair, and stops halfway over.
    after: The horsehair bridge runs clear across the gully, and has a nice wave to it.
    refusal: That bridge is ten feet short. It’s real hair, mind, and I never knew hair that couldn’t be coaxed to grow.
    things:
      bridge:
        name: horsehair bridge
        aliases: hair, horsehair, gully, braid
        kind: scenery
        in: here
        description:
          - if: bridge-grown
            text: We’ll have to get it trimmed every second Saturday.
          - It used to reach, but it’s been receding. All it needs is to grow some.
        replies:
          jump, climb:
            - if: bridge-grown
              text: Just walk, Deputy. Keep to the parting.
            - A fellow tried that. Got halfway, saw he wouldn’t make it, and had to turn back.
      tonic:
        name: bottle of tonic
        aliases: tonic, bottle, hair tonic, cure
        in: anywhere
        verbs: pour, rub, sprinkle, spill, splash
        description: Doc Bunkum’s Baldness Cure. He spilled some on a doorknob once, and now it has to be combed.
        uses:
          - on: bridge
            verbs: [grow, fix, lengthen, rub]
            sets: bridge-grown
            spends: tonic
            text: You rub in the whole bottle. The bridge tingles some, grows ten feet, and ties itself off in a bow.
            hint: The bridge is made of hair, and hair can be made to grow.
          - text: Go easy. That’s for hair that’s come up short, and there’s just the one dose.
        replies:
          drink: My cousin did. He has to shave his tongue.
    decoys:
      curlers:
        name: curling tongs
        article: some
        aliases: tongs, curlers
        in: anywhere
        description: They’ll put ringlets in any hair there is.
        uses:
          - on: bridge
            unless: bridge-grown
            text: Curl it and it’ll be shorter yet. You want it longer.

  herd-joined:
    kind: gate
    in: stockyard
    before: A short-sighted cowhand minds the gate to the $way, and lets nothing through but cattle.
    after: The cowhand has the gate open for you. He thinks you’re coming along nicely.
    refusal: “Cattle only,” says the cowhand, patting the top of your head. That’s how he tells, and there ain’t a point on it.
    things:
      cowhand:
        aliases: cowboy, man, gate
        is: person
        kind: scenery
        in: here
        description:
          - if: herd-joined
            text: He’s got you down in his book as Buttercup.
          - He goes by feel. Anything with two points on its head is a cow. He once drove a pitchfork all the way to Abilene.
        replies:
          talk:
            - if: herd-joined
              text: “Easy, Buttercup,” he says.
            - He says anybody can moo. It’s what’s on your head that counts.
      horns:
        name: pair of horns
        aliases: horns, longhorns, strap
        in: elsewhere
        verbs: wear, show, give, strap, strap on
        description: Off a longhorn who was through with them. Somebody’s fitted a chin strap.
        uses:
          - on: cowhand
            verbs: [fool, trick]
            sets: herd-joined
            spends: horns
            text: You strap on the horns. He feels both points, writes you into the herd for life, and sends the horns off to be polished.
            hint: The cowhand takes anything with two points on its head for a cow.
          - text: They’d suit you, but they’re too heavy to wear for fun. Save them for somebody who’d be fooled.
    decoys:
      cowbell:
        aliases: bell
        in: anywhere
        verbs: ring, wear
        description: It goes round the neck, and says clonk.
        uses:
          - on: cowhand
            unless: herd-joined
            text: “Could be a goat,” says the cowhand, and feels the top of your head again.
          - text: Clonk. That’s all it knows.

  gambler-beaten:
    kind: keeper
    in: saloon
    before: A gambler has $aPrize on his table, for anybody who can show a higher card than his.
    after: The gambler sits at his table, counting on his fingers.
    withheld: “High card wins,” says the gambler, and turns up the sixteen of hearts. You won’t beat that out of any honest pack.
    things:
      gambler:
        aliases: man, table, sixteen, sixteen of hearts, his card
        is: person
        kind: scenery
        in: here
        description:
          - if: gambler-beaten
            text: He says there’s no pleasure in cheating, now everybody’s at it.
          - So crooked he has to screw his socks on. He always turns up the sixteen of hearts, and only a bigger number beats it. Printed, mind. He won’t stand for pencil.
        replies:
          talk:
            - if: gambler-beaten
              text: He asks if you’ve ever come across a twenty-four.
            - “Beat sixteen, Deputy. I don’t ask where a card’s been.”
      long-card:
        name: long playing card
        aliases: long card, card, clubs, twenty-three
        in: anywhere
        verbs: play, show, deal, give, bet, lay, put, place, drop
        description: The twenty-three of clubs. It started out a four, but it got left in good soil.
        uses:
          - on: gambler
            verbs: [beat, play, challenge, bet]
            sets: gambler-beaten
            spends: long-card
            text: You lay down the twenty-three of clubs. He counts it twice, slips it up his sleeve, and deals $thePrize into your hand.
            hint: The gambler’s card is a sixteen, and there’s a bigger one in town.
    decoys:
      ace:
        name: ace of spades
        aliases: ace, spades
        in: anywhere
        verbs: play, deal, bet
        description: Best card in the pack, most places. It’s got the one spot.
        uses:
          - on: gambler
            unless: gambler-beaten
            text: “I make that one,” says the gambler, “and I’ve got sixteen.”

  cactus-told:
    kind: keeper
    in: stage-stop
    before: A tall cactus has had its arms up ever since the stage was robbed. Way up on one of them you can see $aPrize.
    after: The cactus has its arms down by its sides, and looks ten years younger.
    withheld: That’s twenty feet up, and all prickles. The cactus won’t lower its arms till it sees in print that those robbers are caught.
    things:
      cactus:
        aliases: arms, arm, prickles, saguaro
        kind: scenery
        in: here
        description:
          - if: cactus-told
            text: It’s got pins and needles, but then it always did.
          - The Dimple Gang said “Hands up” in 1868, and nobody ever said different. It won’t believe they’re caught till it sees the news in print.
        replies:
          climb, pull, push, touch: A man did that once. We use him for a hairbrush.
          talk:
            - if: cactus-told
              text: It don’t care to talk about those years.
            - That’s the news it’s waiting on, but it’s heard rumours before. It wants to see it in print.
      newspaper:
        aliases: paper, news, bugle, headline
        in: anywhere
        verbs: show, give, wave, hold
        description: An old Fat Chance Bugle. The headline says “DIMPLE GANG CAUGHT. PUBLIC MAY RELAX.”
        uses:
          - on: cactus
            verbs: [tell, comfort, read]
            sets: cactus-told
            spends: newspaper
            text: You hold up the headline. The cactus lets its arms down with a groan, hands you $thePrize, and keeps the paper for the funnies.
            hint: The cactus needs to read that the robbers were caught.
    decoys:
      novel:
        name: dime novel
        aliases: novel, book
        in: anywhere
        description: It’s called “The Robbers Ride Again”.
        uses:
          - on: cactus
            unless: cactus-told
            text: It gets as far as the title, and reaches two feet higher.

  bucket-raised:
    kind: keeper
    in: well-yard
    before: The well has two buckets on one chain. The top one hangs empty, and far down in the other you can make out $aPrize.
    after: The well has its two buckets the other way about, and likely always will.
    withheld: That’s a long way down. But one bucket comes up when the other goes down, if you load it with something uncommon heavy.
    things:
      well:
        aliases: bucket, buckets, top bucket, empty bucket, chain, pulley
        kind: scenery
        in: here
        description:
          - if: bucket-raised
            text: We’re expecting another letter from Australia.
          - The chain runs over a pulley, so one bucket rises as the other sinks. It’d take the weight of three men in the top one to start it.
        replies:
          pull, push, turn, climb: You could hang off that chain all day, Deputy, and only be decoration.
      biscuit:
        name: sourdough biscuit
        aliases: sourdough
        in: elsewhere
        verbs: throw, put, place, drop, tip, load
        description: One of my sister’s. It weighs the same as a piano, though there’s a knack to carrying it. We lost a wagon under one.
        uses:
          - on: well
            verbs: [load, fill, weigh, lower]
            sets: bucket-raised
            spends: biscuit
            text: You tip the biscuit in the top bucket, and down it goes. The other comes up so fast it tosses $thePrize right in your hand.
            hint: The top bucket needs something very heavy in it, and size is no guide.
          - text: Careful where you let go of that. We’ve got enough canyons.
        replies:
          eat: You’d never get up off the floor.
    decoys:
      nugget:
        name: big gold nugget
        aliases: nugget, gold
        in: elsewhere
        description: Big as a melon. It’s paint and paste, for showing to investors, and has to be kept out of draughts.
        uses:
          - on: well
            unless: bucket-raised
            text: The bucket don’t even notice. You fish the nugget out before it blows away.

  geese-sent:
    kind: gate
    tricky: true
    in: pond
    before: Four hundred geese are packed across the trail to the $way. They’re waiting on the first snow, so they’ll know when to leave.
    after: There’s nothing on the trail now but a light fall of popcorn.
    refusal: You can’t get a boot between those geese. They won’t fly till something white and fluffy comes down on them, and plenty of it.
    things:
      geese:
        article: some
        aliases: goose, flock, birds, trail
        plural: true
        is: animal
        kind: scenery
        in: here
        description: They stopped for one night, six years back. None of them rightly remembers snow. Any shower of white, fluffy bits would do.
        replies:
          scare, push, attack, talk: They’ve been shooed by experts. It’s snow or nothing.
      drifts:
        name: fall of popcorn
        aliases: popcorn, snow, trail
        kind: scenery
        description: Worst winter we’ve had in years.
      stove:
        name: iron stove
        aliases: hotplate
        kind: fixed
        in: elsewhere
        description: It ain’t been lit since spring, but in this weather it’s never had a chance to cool. The top would cook anything you set on it.
        replies:
          use, light, open, touch: It’s plenty hot already. All it lacks is something to cook.
      corn:
        name: ear of corn
        aliases: corn, cob, kernels
        in: anywhere
        verbs: pop, popcorn, cook, heat, roast, put, place, drop, set
        description: Hard, yellow and touchy. It’s the kind that goes off white and fluffy when it gets hot enough.
        uses:
          - on: stove
            verbs: [cook]
            spends: corn
            gives: popcorn
            text: You set the corn on the stove. It goes off like the Fourth of July, and you gather up an armful of popcorn.
            hint: The corn would pop on something hot.
          - on: geese
            text: They ain’t hungry, and nobody ever saw hard yellow snow. It’d look different if it was cooked.
          - on: r-iron
            text: That iron would only put an R on it. It needs a stove to sit on.
          - on: d-iron
            text: That iron would only put a D on it. It needs a stove to sit on.
          - on: mule
            text: He knows bait when he sees it, and sits harder. It’s the bare boards you could do something about.
          - text: The sun’s only got it ticking. It needs setting on a hot stove.
      popcorn:
        name: armful of popcorn
        aliases: popcorn, corn
        verbs: throw, scatter, sprinkle, give, pour, fling, drop
        description: White, fluffy and light as a flake. It makes you feel chilly just to look at it.
        uses:
          - on: geese
            verbs: [fool, feed]
            sets: geese-sent
            spends: [popcorn, geese]
            reveals: drifts
            text: You fling the popcorn high, and down it drifts. The geese turn up their collars and leave for Mexico. Two of them have caught cold.
            hint: Popcorn looks a good deal like snow, to a goose.
          - text: Save it for somebody who’s hoping for weather.
        replies:
          eat: You try one. The rest would look mighty pretty coming down.
    decoys:
      christmas-card:
        name: Christmas picture
        aliases: picture
        in: anywhere
        description: It shows a robin, up to his knees in snow.
        uses:
          - on: geese
            text: They pass it round, and agree it’s snowing on that robin. It ain’t snowing on them.

  zekes-pumpkin:
    kind: gate
    tricky: true
    in: ranch
    before: His gate, to the $way, is shut with a number lock.
    after: His gate stands open, and the truth is out.
    lock:
      asks: Zeke has scratched on the lock, “What my pumpkin REALLY weighed, in pounds.” His diary would tell you, and a note from his wife would tell you different.
      opens: The lock drops open. That’s still a fair pumpkin, but I’ve grown peas that size.
      code: 430
      hint: Zeke’s diary gives a weight, and his wife’s note says how far to believe him.
    things:
      zekes-gate:
        name: ranch gate
        aliases: gate, lock, number lock
        kind: scenery
        in: here
        description:
          - if: ranch-unlocked
            text: He tells folks it’s two gates.
          - Zeke wrote that pumpkin up in his diary. But I’d get his wife’s opinion before I believed a figure in it.
      diary:
        aliases: zeke’s diary
        in: anywhere
        description: It’s Zeke’s. It says “Weighed my pumpkin today. 860 pounds, as I’m an honest man.”
        replies:
          open: It falls open at the pumpkin. 860 pounds, he says.
      wifes-note:
        name: pink note
        aliases: note, wife’s note
        in: anywhere
        description: It says “To whom it may concern. Every number my husband writes down is exactly double the truth. Signed, Mrs Zeke.”
    decoys:
      photograph:
        aliases: photo
        in: anywhere
        description: It shows Zeke with his arms out. He’s written “My catfish, 500 pounds.” There’s no pumpkin in it, and no catfish either.

  crate-branded:
    kind: keeper
    tricky: true
    in: freight
    before: Through the slats of a riveted crate you can see $aPrize. The word CRATE is branded on the side, with room for one more letter.
    after: There’s a neat little crater here, addressed to a man in Denver.
    withheld: That crate won’t ever open. But by range law a thing is whatever’s branded on it, and one more letter would make it a hole in the ground.
    things:
      crate:
        aliases: slats, word, side, box
        kind: scenery
        in: here
        description: By range law a thing is whatever’s branded on it, and only an iron counts. One more letter on the end of CRATE would make it a hole in the ground.
        replies:
          open, break, attack, pull: We tried dynamite, and it just sort of thanked us. You’ll have to change what it is.
          write, spell, change, talk: One more letter’s the idea, but it has to be branded on.
      crater:
        aliases: hole
        kind: scenery
        description: It still says THIS WAY UP, and so it is.
      r-iron:
        name: Rocking R brand
        aliases: [r, r brand, r iron, brand, iron, branding iron, rocking r, letter r]
        in: elsewhere
        verbs: stamp, press, add, brand
        description: A branding iron, always hot in this weather. It adds an R to anything. It got dropped on a cup of tea once, and left nothing but a tear.
        uses:
          - on: crate
            verbs: [brand, stamp, mark, change, burn]
            sets: crate-branded
            spends: [r-iron, crate]
            reveals: crater
            text: You brand an R on the end, and the CRATE is a CRATER. The iron drops in and is never found, but you pick $thePrize off the rim.
            hint: CRATE is one letter short of a hole in the ground.
          - text: Don’t go adding an R to just anything. That’s how my cousin’s pet cow got to be a crow.
    decoys:
      d-iron:
        name: Lazy D brand
        aliases: [d, d brand, d iron, brand, iron, branding iron, lazy d, letter d]
        in: elsewhere
        description: A branding iron that adds a D to anything. It once turned a bear into a beard, and the mayor wears it yet.
        uses:
          - on: crate
            text: That’d make it CRATED, and it’s about as crated as it can get.

  kid-flattered:
    kind: keeper
    tricky: true
    in: jail
    before: The Turnip Kid is sulking in the cell, with $aPrize clutched to his chest.
    after: The Turnip Kid is in the cell, showing his poster to the wall.
    withheld: “Five dollars!” says the Kid. “That’s all the reward they put on me. I ain’t handing over a thing till I see a poster with a decent figure on it.”
    things:
      kid:
        name: Turnip Kid
        article: the
        aliases: kid, outlaw, prisoner, man, cell
        is: person
        kind: scenery
        in: here
        description:
          - if: kid-flattered
            text: He’s asked to be moved to a stronger cell.
          - His wanted poster only offered five dollars, and it broke his heart. He’d do anything for whoever showed him one with a bigger number.
        replies:
          talk:
            - if: kid-flattered
              text: He says he don’t talk to just anybody, these days.
            - “Five dollars,” he says. “They gave six for a lost hen. Would a few noughts have killed them?”
          arrest: He’s been arrested, Deputy. That’s what the cell is about.
      poster:
        name: wanted poster
        aliases: reward
        in: anywhere
        verbs: show, give
        description: It says “WANTED, the Turnip Kid. Reward in dollars, 5”. There’s a good deal of blank paper after the 5.
        uses:
          - with: pencil
            verbs: [write, change, alter, edit, improve, forge]
            spends: [poster, pencil]
            gives: grand-poster
            text: You add noughts after the 5 till the pencil’s worn clean away. The Turnip Kid is now worth five million dollars.
            hint: There’s room on the poster to write in some noughts.
          - on: kid
            text: He sees that 5, and his lip goes. It needs some noughts written after it.
          - on: cactus
            unless: cactus-told
            text: That’s the wrong outlaw, and it don’t say he’s caught. The arms stay up.
          - text: That’s a sorry little figure. It could be improved, with something to write with.
      pencil:
        name: pencil stub
        aliases: pencil, stub, noughts, zeros, zeroes
        in: anywhere
        verbs: write, draw, add
        description: It was the banker’s, and it’s done so many noughts it won’t draw anything else.
        uses:
          - on: poster
            verbs: [write, change, alter, edit, improve, forge]
            spends: [poster, pencil]
            gives: grand-poster
            text: You add noughts after the 5 till the pencil’s worn clean away. The Turnip Kid is now worth five million dollars.
            hint: There’s room on the poster to write in some noughts.
          - on: kid
            text: He’d never put the noughts on himself. A man has his pride. It’s his poster that needs them.
          - on: gambler
            unless: gambler-beaten
            text: “Printed numbers only,” says the gambler. He has his standards.
          - on: ace
            text: No use putting noughts on a card. Nobody in this town will stand for pencil on one.
          - on: crate
            text: Writing don’t count, and that stub only does noughts. It has to be branded.
          - text: Noughts are no good by themselves. They need a number to follow.
      grand-poster:
        name: improved poster
        aliases: poster, wanted poster, reward
        verbs: show, give
        description: It says “WANTED, the Turnip Kid. Reward in dollars, 5000000”. He even looks taller.
        uses:
          - on: kid
            verbs: [flatter, comfort]
            sets: kid-flattered
            spends: grand-poster
            reveals: his-poster
            text: The Kid counts the noughts, and has to sit down. “Wait till Ma sees this,” he says, and swaps you $thePrize for it.
            hint: The Turnip Kid would like to see what he’s worth now.
          - on: gambler
            unless: gambler-beaten
            text: “That’s pencil,” says the gambler, “and it ain’t a card.”
      his-poster:
        name: Kid’s poster
        aliases: poster
        kind: scenery
        description: He’s thinking of turning himself in again, for the money.
    decoys:
      dollar:
        name: silver dollar
        aliases: dollar, coin, money
        in: anywhere
        description: It’s been so long in this heat that the eagle’s taken his feathers off.
        uses:
          - on: kid
            unless: kid-flattered
            text: He don’t want to have money. He wants to be worth it.

  rattler-hushed:
    kind: threat
    in: boarding-house
    after: The rattlesnake is asleep in a corner, with one sock on.
    death: He bites you on the boot heel, and it swells up so big you can’t reach the ground. Far as I know you’re up there yet. We send up sandwiches.
    things:
      rattler:
        name: rattlesnake
        aliases: snake, rattler, tail, rattle
        is: animal
        in: here
        description: Every time he nods off, his own tail wakes him. Six years, now. He needs something soft and snug to pull on over it.
        threat:
          appears: A rattlesnake is coiled in the way $way, red-eyed from being kept awake by his own tail. Pass him or hang about, and that’s the end of you. There’s no harm in going $back.
          warnings:
            - The snake yawns, rattles, and wakes up meaner.
            - He’s picking out which leg, Deputy. Muffle that tail, or get along $back.
        replies:
          talk, pet, scare, attack: He ain’t at his best before he’s slept.
      sleeping-snake:
        name: sleeping rattlesnake
        aliases: snake, rattlesnake, rattler, sock, tail
        is: animal
        kind: scenery
        description: He’s asked to be woken in March.
        replies:
          wake, talk, pet, touch: Not till March, Deputy.
      sock:
        name: woolly sock
        in: anywhere
        verbs: give, slip, pull, throw, put, muffle
        description: Knitted so thick that a man once lost an alarm clock in it, and slept till he was forty.
        uses:
          - on: rattler
            verbs: [muffle, cover, silence, quiet, hush]
            sets: rattler-hushed
            spends: [sock, rattler]
            reveals: sleeping-snake
            text: You slip the sock over his tail. He listens to the quiet a moment, crawls off to a corner, and goes out like a lamp.
            hint: The snake could sleep if something soft went over his rattle.
        replies:
          wear: In this heat? Your foot would be done by noon.
    decoys:
      harmonica:
        aliases: mouth organ, lullaby
        in: anywhere
        verbs: play
        description: It only knows lullabies.
        uses:
          - on: rattler
            text: You play him a lullaby. His tail keeps time, and that’s the whole trouble.
          - text: You play a few bars. Somewhere a fence post lies down.

  twister-unwound:
    kind: threat
    in: flats
    after: A little heap of dust lies by the trail, with a slight breeze beside it.
    death: Up you go. You pass over town about every forty minutes, and we’ve taken to setting our watches by you.
    things:
      twister:
        aliases: tornado, whirlwind, wind, dust devil
        in: here
        description: It’s only air that’s been stirred too hard to the right. Anything that whirled as hard to the left would take the twist out.
        threat:
          appears: A young twister is pawing the ground to the $way, whirling to the right for all it’s worth. Go by it or stand there, and you’re a goner. It won’t follow you $back.
          warnings:
            - The twister undoes your bootlaces, just to show it can.
            - Your heels are leaving the ground. Whirl it back the other way, or light out $back.
        replies:
          turn, push, attack, ride, stop: Not barehanded. You’d need something with gears on.
      heap:
        name: heap of dust
        aliases: dust, heap, breeze, twister, trail
        kind: scenery
        description: They’ve agreed to see less of each other.
      beater:
        name: egg beater
        aliases: beater, whisk, eggbeater, handle
        in: anywhere
        verbs: turn, crank, whirl, wind, stick, spin
        description: It was built backwards, and whirls to the left. Give it an omelette and it’ll hand you back the eggs.
        uses:
          - on: twister
            verbs: [beat, whisk, unwind, stir, untwist, whirl, stop, crank]
            sets: twister-unwound
            spends: [beater, twister]
            reveals: heap
            text: You stick the beater in and crank till it flies to bits. The twister slows, comes unwound, and can’t think what it came for.
            hint: The twister whirls to the right, so it needs whirling to the left.
          - text: You give it a turn, and your hair comes unparted. Save it for something that needs unstirring.
    decoys:
      duster:
        name: feather duster
        aliases: duster
        in: anywhere
        description: Six red rooster feathers on a stick. Good for dust that’s holding still.
        uses:
          - on: twister
            text: It enjoys that, and spins some faster. The dust ain’t the trouble. It’s the twist.

  sal-outstared:
    kind: threat
    in: barber
    after: Flint-Eye Sal sits in the barber’s chair, having the first good cry of her life.
    death: She looks you up and down, and then right through. You dry out on the spot. We’ve stood you outside the store, and folks hang their hats on you.
    things:
      sal:
        name: Flint-Eye Sal
        article: none
        aliases: sal, woman, outlaw, eyes, eye
        is: person
        in: here
        description: She once stared at a train till it backed up. She’s never blinked, nor shed one tear, and the first one would be the end of her career.
        threat:
          appears: Flint-Eye Sal stands in the door to the $way, staring. Her eyes have never once watered. Walk at her or wait around, and that stare will finish you. She’s got no quarrel with folks who go $back.
          warnings:
            - Sal narrows her eyes. The paint behind you starts to peel.
            - Your buttons are smoking. Make those eyes water, or back off $back.
        replies:
          talk, scare, attack, touch: She don’t so much as flicker. She’s heard sad stories too, and they dried up.
      weeping-sal:
        name: Flint-Eye Sal
        article: none
        aliases: sal, woman, chair, onion
        is: person
        kind: scenery
        description: She’s got as far as a kitten she knew in 1859. The town’s sending round for barrels.
        replies:
          talk, comfort: “His name was Mittens,” she says, and she’s off again.
      onion:
        in: anywhere
        verbs: peel, cut, give, show, throw, squeeze
        description: Grown right here. We peeled one by the statue of the founder, and he had to be lent a handkerchief.
        uses:
          - on: sal
            sets: sal-outstared
            spends: [onion, sal]
            reveals: weeping-sal
            text: You shut your eyes, peel the onion and hand it over. Sal holds out for nine seconds. Then she blinks, and there’s no stopping her.
            hint: Sal would be finished if something made her eyes water.
          - text: Leave the skin on till you meet somebody who needs a good cry.
        replies:
          eat: Not unless you want the whole county to yourself.
    decoys:
      mirror:
        name: shaving mirror
        in: anywhere
        description: It gives as good a look as it gets.
        uses:
          - on: sal
            text: She stares at her reflection till it looks away. Her eyes are as dry as ever.

  echo-stuck:
    kind: riddle
    in: canyon
    before: An echo has got wedged in the narrows to the $way, and there’s no squeezing past it.
    after: The narrows are clear, and the echo is off somewhere stretching its legs.
    lock:
      asks: Somebody hollered a word in here in 1871, and it stuck. Say the same one, and you’ll knock it loose.
      opens: The echo pops out like a cork, says it back to you eleven times, and goes bounding off up the canyon.
    things:
      echo:
        aliases: narrows
        kind: scenery
        in: here
        description:
          - if: canyon-unlocked
            text: You can hear it a long way off, telling everybody.
          - You can’t see it, but lean on it and it mumbles.
        replies:
          talk, shout:
            - if: canyon-unlocked
              text: It’ll get back to you.
            - That’s the way, but it has to be the word that stuck. Say it, all by itself.

  schoolmarm:
    kind: riddle
    in: school
    before: The schoolmarm stands across the door to the $way, with her arms folded.
    after: The schoolmarm has stood aside, and is holding you up as an example.
    lock:
      asks: “Nobody leaves by this door till I get today’s word,” she says. She kept the last deputy in till he had a beard.
      opens: “Correct,” she says, and steps aside. She near about smiles, but catches it in time.
    things:
      marm:
        name: schoolmarm
        aliases: teacher, marm, woman, door
        is: person
        kind: scenery
        in: here
        description: So strict that the crows fly over in alphabetical order.
        replies:
          talk:
            - if: school-unlocked
              text: “Run along,” she says, “and don’t run.”
            - “Today’s word,” she says, “and stand up straight.”

  telegram:
    kind: riddle
    in: telegraph
    before: The operator has his desk shoved against the door to the $way, and is frowning at a telegram.
    after: The operator has hauled his desk clear of the door, and put his feet up on it.
    lock:
      asks: “A buzzard sat on the wire and pinched off the last word,” he says. “I ain’t budging till I know what it was.”
      opens: “Well, that changes everything,” he says. “I’d been about to send flowers.” He drags the desk aside.
    things:
      operator:
        aliases: man, desk, door, telegram
        is: person
        kind: scenery
        in: here
        description: Fastest finger in the territory. He’s had answers back before he thought of the question.
        replies:
          talk:
            - if: telegraph-unlocked
              text: “Much obliged stop,” he says.
            - “Just say the missing word,” he says. “I’m charged for the others.”
