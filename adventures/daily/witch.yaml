# The voice is a grandmother’s at bedtime, with things in threes, proverbs and firm opinions.

start: doorstep
ways:
  - Now, you might go $ways, my dear.
  - Your feet could take you $ways, if you don’t drag them.
  - The path goes $ways, as it did when I was a girl.
replies:
  shout, sing: Not on her day off, my dear. Let sleeping witches lie.
  talk: Hush, my dear, or I’ll lose my place. Talk to somebody in the story.
  listen: A leaf, a bird, and something pretending to be a bird. That’s a wood for you.
  jump, dance: Not on the bed, my dear. Lie down and listen.
  smell: Moss, smoke and mischief. Use your hanky.
  think, pray: That’s right, my dear. A minute’s thought saves a mile’s walk.
  sleep: Not yet, my dear. We haven’t got to the good part.
  cast, conjure, abracadabra: Not out of your own head, my dear. We all remember last time.
  cackle: Very nice, my dear, but it comes from the chest.
  wish, make a wish, make wish: Wishing won’t wash the dishes, my dear.
  wipe feet, wipe my feet: That’s a good child.
  say three, say three o’clock, tell time, tell the time: It’s past your bedtime, my dear. That’s what time it is.
  apologise, apologize: Very proper, my dear. Now put it right.
  fly: Not until you’ve passed your test, my dear.
  curtsy, curtsey, bow: Very pretty, my dear. Manners cost nothing.

goals:
  moon:
    title: The Moon in the Wash
    summary: It is the witch’s day off, and her apprentice has shrunk the moon.
    intro: |
      Once upon a time, my dear, you were a witch’s apprentice, and on her day off she left you the washing. Well, you washed the moon too hot, and it shrank. Then the wind got into the basket, and you know what the wind is.
      So you must find the little moon and the silver peg, and take them to the line on the Drying Green, so that the moon can hang and stretch before dark.
    in: drying-green
    before: The washing line goes up and up, with a gap on it just where the moon should be.
    things:
      line:
        name: washing line
        aliases: line, gap, clothesline
        kind: scenery
        in: here
        description: One end is tied to a post, my dear, and the other to the evening. It wants the moon, and the silver peg to hold it.
      moon:
        name: little moon
        in: anywhere
        verbs: hang, peg
        description: No bigger than a jam tart, and still damp. Always read the label, my dear.
        uses:
          - on: line
            with: peg
            ends: won
            text: You shake it out once, you shake it out twice, and the third time you peg it on the line.
            hint: The moon and the silver peg belong on the line, on the Drying Green.
          - on: line
            without: peg
            text: It would only slide off, my dear, and then where would the tides be? It needs the silver peg.
          - text: Not here, my dear. It goes on the line, on the Drying Green.
      peg:
        name: silver peg
        in: anywhere
        verbs: hang, clip
        description: It has held the moon up since I was a girl. They don’t make them now.
        uses:
          - on: line
            with: moon
            ends: won
            text: You shake the moon out once, you shake it out twice, and the third time you peg it on the line.
            hint: The moon and the silver peg belong on the line, on the Drying Green.
          - on: line
            without: moon
            text: Nobody ever saw their way home by a peg, my dear. Bring the moon as well.
    ending: And up it went, dripping, and the witch never knew. It took a fortnight to stretch back to its size, and it has shrunk again every month since. You look out of the window if you don’t believe me. Now go to sleep.

  invitation:
    title: The Thirteenth Invitation
    summary: The witch’s invitation has gone astray, and we all know how that ends.
    intro: |
      Once upon a time, my dear, you were a witch’s apprentice, and on her day off there was a christening at the palace. They did ask her. They’ve learned. But the postman took fright and ran, and things flew out of his bag, and if she thinks she’s been left out, it will be spindles all over again.
      So you must find the invitation and its royal seal, and put them in her letterbox in Crooked Lane.
    in: lane
    before: The witch’s letterbox stands on its post, with its mouth open and nothing in it.
    things:
      letterbox:
        aliases: box, letter box, post, mouth, mailbox, postbox
        kind: scenery
        in: here
        description: She looks in it at teatime. It had better have an invitation in it, my dear, and properly sealed.
      invitation:
        aliases: invite
        in: anywhere
        verbs: post, deliver, seal, mail, give
        description: “Do come,” it says, and “do” is underlined three times. There’s a bare spot where the seal was.
        uses:
          - on: letterbox
            with: seal
            ends: won
            text: You breathe on the seal, you press it on the invitation, and in it goes, not a moment too soon.
            hint: The invitation and its seal go in the letterbox, in Crooked Lane.
          - on: letterbox
            without: seal
            text: With no seal? She’d think she was an afterthought, my dear, and that’s worse. Bring the seal too.
      seal:
        name: royal seal
        aliases: wax
        in: anywhere
        verbs: post, deliver, stick, mail, give
        description: A blob of red wax with the king’s thumb in it. Only the print, my dear. It isn’t that sort of story.
        uses:
          - on: letterbox
            with: invitation
            ends: won
            text: You breathe on the seal, you press it on the invitation, and in it goes, not a moment too soon.
            hint: The invitation and its seal go in the letterbox, in Crooked Lane.
          - on: letterbox
            without: invitation
            text: Wax by itself never asked anybody anywhere. Bring the invitation too.
          - on: invitation
            text: Do that at the letterbox, my dear, or it will only come off again.
    ending: And at teatime the witch read it, and sniffed, and said she wouldn’t dream of going. She was pleased for a week. So the baby grew up wide awake and took up spinning, and that’s more than enough for one night.

  teapot:
    title: Short and Stout
    summary: You have turned the witch into a teapot, and on her day off, too.
    intro: |
      Once upon a time, my dear, you were a witch’s apprentice, and on her day off she said, “Make me a pot of tea.” Well, you did. She has a spout. And it went off with such a bang that things were blown from one end of the wood to the other.
      So you must find the wand and the undoing spell, and take them to the teapot in the Summerhouse, before she stews.
    in: summerhouse
    before: On the table sits a black teapot, with its lid rattling in a way that you know well.
    things:
      teapot:
        name: black teapot
        aliases: witch, pot, lid, spout, table
        kind: scenery
        in: here
        description: It has her nose exactly. It will take the wand and the undoing spell together, my dear, and then an apology.
        replies:
          talk: A little steam comes out. I shan’t repeat it.
          take, pour, drink: You’re in quite enough trouble, my dear.
      wand:
        in: anywhere
        verbs: wave, cast
        description: Hazel, and chewed at one end. I hope that wasn’t you.
        uses:
          - on: teapot
            with: spell
            ends: won
            text: You say the words, you wave the wand three times, and you stand well back, which is the most important part.
            hint: The teapot in the Summerhouse needs the wand and the undoing spell.
          - on: teapot
            without: spell
            text: Waving without the words is how this started, my dear. You need the undoing spell as well.
          - text: Keep it still, my dear, until you get to the teapot. You’ve done enough.
      spell:
        name: undoing spell
        aliases: page, words
        in: anywhere
        verbs: cast, read, recite
        description: It’s the most thumbed page in her book, my dear. She was an apprentice once herself.
        uses:
          - on: teapot
            with: wand
            ends: won
            text: You say the words, you wave the wand three times, and you stand well back, which is the most important part.
            hint: The teapot in the Summerhouse needs the wand and the undoing spell.
          - on: teapot
            without: wand
            text: Fine words butter no parsnips. You need the wand as well.
          - text: “Handle to elbow and spout to nose,” it begins. Save the rest for the teapot, my dear.
    ending: And there she sat, with one hand on her hip. She said it was the first time in ninety years that she’d been warm right through, and you might do it again next Thursday. And that’s the end, so close your eyes.

rooms:
  doorstep:
    name: Witch’s Doorstep
    description: Here is the witch’s own doorstep, scrubbed white. Say what you like about her, my dear, she keeps a clean step.
    scenery:
      step, doorstep: You scrubbed it yourself, and you missed a bit.
      cottage, house, door: It’s shut for the day. Even a house likes to put its feet up, and this one has them.
    replies:
      knock: It’s her day off, my dear. I wouldn’t.
      scrub, clean, wipe: That’s better. You’ve still missed a bit.
  drying-green:
    name: Drying Green
    description: Three striped stockings are drying on a bush. No, I don’t know why three, and it’s rude to ask.
    scenery:
      stockings, stocking, bush: Wool, my dear. You can’t be wicked with cold legs.
  lane:
    name: Crooked Lane
    called: Crooked Lane
    description: The lane bends once, and it bends twice, and the third time it meets itself and doesn’t speak.
    scenery:
      lane, bend, bends: It was laid by a crooked man, and he was overpaid.
  summerhouse:
    name: Summerhouse
    description: It is always summer in the summerhouse. The witch caught one in her youth, and has never let it out.
    scenery:
      summer: It’s one of the old ones, my dear. They were longer.
  pond:
    name: Lily Pond
    description: The pond is full of frogs, and every one will tell you he’s a prince. Don’t you believe it, my dear. One is a dentist.
    scenery:
      frogs, frog, dentist: You don’t know where they’ve been.
      pond, lilies, lily: Still waters run deep, and these run green as well.
    replies:
      kiss frog, kiss a frog, kiss the frog, kiss frogs: Certainly not, my dear. With your luck you’d get the dentist.
  willows:
    name: Weeping Willows
    description: Three willows stand weeping here. There’s nothing the matter with them, my dear. They do it for attention.
    scenery:
      willows, willow, trees: Take no notice, and they’ll stop.
  cabbages:
    name: Cabbage Patch
    description: Here are big cabbages, bigger cabbages, and cabbages that we don’t turn our backs on.
    scenery:
      cabbages, cabbage: Eat your greens, my dear, before it occurs to them.
    replies:
      wait: You could wait all day, my dear. It’s never the time you want in this wood, unless you see to it yourself.
      say three, say three o’clock, tell time, tell the time: Saying doesn’t make it so, my dear. In a garden, the time goes by puffs.
  glade:
    name: Mossy Glade
    description: The moss here is soft and deep and green. People lie down on it for five minutes and get up with beards.
    scenery:
      moss: It’s damp, my dear. It’s always damp. I don’t care what it looks like.
    replies:
      sleep, lie down, sit: Not on the moss, my dear. A beard wouldn’t suit you.
  toolshed:
    name: Potting Shed
    description: The shed is full of cobwebs, and the witch knows every spider by name. Most of them had the names before they were spiders.
    scenery:
      cobwebs, cobweb, webs, spiders, spider: That one came about the drains.
  orchard:
    name: Orchard
    description: The apples here are red on one side and green on the other. We don’t eat those, my dear, whoever offers.
    scenery:
      apples, apple, trees: One a day keeps the doctor away, and everybody else.
  thicket:
    name: Thicket
    description: The trees stand close together here and whisper, which is bad manners in anyone.
    scenery:
      trees, tree: If they’ve something to say, they can say it to the whole wood.
  toadstools:
    name: Toadstool Ring
    description: The toadstools grow in a ring, where the fairies dance until all hours. I blame the parents.
    scenery:
      toadstools, toadstool, ring: Red with white spots. So were you, once, and I kept you in bed.
    replies:
      dance: Not in a fairy ring, my dear. You’d be a hundred years, and it’s a school night.
  tower:
    name: Stumpy Tower
    description: Here is a tower one storey high. The builder said he’d be back on Monday, my dear, and let that be a lesson to you.
    scenery:
      tower: It has a lovely view of the bottoms of things.
  hollow:
    name: Hollow Oak
    description: The old oak is quite hollow, and still stands up straight. You might think of that at the table.
    scenery:
      oak, tree: Great oaks from little acorns grow, my dear, but not by staying up late.
  clearing:
    name: Windy Clearing
    description: Two little houses stood here once, and there’s nothing left but the doormats. Buy cheap, my dear, buy twice.
    scenery:
      doormats, doormat, mats, mat: They both say WELCOME, and that was the first mistake.
    replies:
      wipe, wipe feet, wipe my feet: That’s a good child. It’s a pity there’s no house to be clean in.
  kitchen:
    name: Outdoor Kitchen
    description: This is where the witch cooks whatever she won’t have in the house. There’s soot on the stones, soot on the leaves, and now soot on you.
    scenery:
      soot, stones, leaves: We all eat a peck of dirt before we die, but there’s no need to rush.
  herbs:
    name: Herb Garden
    description: Here grow wolfsbane, henbane and parsley. It’s the parsley you want to watch, my dear. It gets in your teeth.
    scenery:
      wolfsbane, henbane, parsley, herbs: Look with your eyes, my dear, and not with your fingers.
  stile:
    name: Turnip Field
    description: A scarecrow stands among the furrows, in the witch’s second-best hat. There’s not a crow for nine miles.
    scenery:
      scarecrow, hat: It’s the hat that does it.
      furrows, turnips: Nothing to see, my dear. A turnip does its best work in private.
  gingerbread:
    name: Gingerbread Ruin
    description: This was the witch’s first house, and children ate it. You never hear that side of the story.
    scenery:
      house, ruin, gingerbread: It’s sixty years stale, and you’ve cleaned your teeth.
  well:
    name: Wishing Well
    description: Here is the wishing well. If wishes were horses, my dear, we’d never get the lawn straight.
    scenery:
      well, wishing well: It’s closed on Thursdays, and it’s always been Thursday when I’ve asked.
    replies:
      wish, make a wish, make wish: Don’t tell me, my dear, or it won’t come true. It won’t anyway, but don’t tell me.

puzzles:
  swans-bowed:
    kind: gate
    in: pond
    before: Three swans stand across the way $way, and they give place to nobody but royalty.
    after: The three swans have drawn aside, and are telling each other how natural you were.
    refusal: One hisses, two hiss, three hiss. They’d bow quick enough if you looked like a king or queen, my dear. Snobs always go by the hat.
    things:
      swans:
        article: some
        aliases: swan, birds, head
        is: animal
        kind: scenery
        in: here
        description:
          - if: swans-bowed
            text: They’ll be dining out on you for years.
          - Dreadful snobs, and short-sighted with it. Anything gold and pointy on your head, and they’d take you for royalty.
        replies:
          talk:
            - if: swans-bowed
              text: They’re too overcome to answer.
            - You haven’t been introduced, my dear.
          scare, attack, push, pet: A swan can break your arm, my dear. Everybody’s grandmother says so.
      crown:
        name: paper crown
        in: anywhere
        verbs: wear, show
        description: Out of a cracker, but gold and pointy. It’s good for one wearing, my dear, like a lot of grandeur.
        uses:
          - on: swans
            verbs: [fool]
            sets: swans-bowed
            spends: crown
            text: You put on the crown, and down go one, two, three long necks. Then it blows away, but once royal is always royal, with swans.
            hint: The swans would make way for anyone in a crown.
          - text: Not yet, my dear, for it won’t last. Keep it for somebody who’s impressed by that sort of thing.
    decoys:
      crust:
        aliases: bread
        in: anywhere
        verbs: give, throw
        description: Somebody has left their crust. Their hair will never curl.
        uses:
          - on: swans
            text: Crusts are for ducks, my dear. They look at it as if it had spoken.

  brook-set:
    kind: gate
    in: willows
    before: A brook runs across the way $way, and no witch can cross running water, not even a learner.
    after: The brook has set, and lies there wobbling, as good as gold.
    refusal: Your feet won’t do it, my dear, not while it’s running. If only it could be got to set, like a pudding.
    things:
      brook:
        aliases: water, stream, river, running water
        kind: scenery
        in: here
        description:
          - if: brook-set
            text: Raspberry, with a minnow in it. He’ll be none the worse by morning.
          - Run, run, run, all day long, like some children I know. It wants something stirred in to make it set.
        replies:
          jump, swim, cross:
            - if: brook-set
              text: Just walk over it, my dear, and don’t bounce.
            - Over, under or through, it’s all crossing. You must stop it running first.
      jelly:
        name: packet of jelly
        aliases: jelly, packet
        in: anywhere
        verbs: pour, stir, throw, sprinkle, add, empty, dissolve
        description: Raspberry, and witch’s strength. “Sets any amount of water,” it says, and for once a packet is telling the truth.
        uses:
          - on: brook
            verbs: [set, stop, stir]
            sets: brook-set
            spends: jelly
            text: You stir in the jelly. The brook runs, and then it walks, and then it sits down and wobbles.
            hint: Water that has set is not running.
          - on: cauldron
            text: It sets water, my dear. It says nothing about porridge.
        replies:
          eat: Not out of the packet, my dear. You’d never bend again.
    decoys:
      plank:
        in: elsewhere
        description: A good long plank. An ordinary person could make a bridge of it, but who wants to be ordinary?
        uses:
          - on: brook
            unless: brook-set
            text: The water would still be running underneath, my dear, and rules are rules.
          - on: wolf
            text: That’s only a stick with ideas, my dear, and he’s done sticks.

  gnome-timed:
    kind: gate
    in: cabbages
    before: A gnome has shut the gate to the $way until three o’clock, and it’s nowhere near that yet.
    after: The gate is open, and the gnome is wondering where the morning went.
    refusal: “Not till three o’clock,” says the gnome. Now, he won’t have anything with wheels in it, my dear. He only trusts the sort of clock that grows.
    things:
      gnome:
        aliases: gate, man
        is: person
        kind: scenery
        in: here
        description:
          - if: gnome-timed
            text: He thinks he must have missed his lunch, and it’s made him thoughtful.
          - Give a small man a gate, my dear, and see what happens. He tells the time the garden way, by counting puffs.
        replies:
          talk, open, knock:
            - if: gnome-timed
              text: “Open from three,” he says, as though it were his idea.
            - “Not till three,” he says, “and I don’t take anybody’s word for it. I go by puffs, off a clock that grows.”
          blow, puff:
            - if: gnome-timed
              text: Any more, my dear, and it will be closing time.
            - That’s the idea, my dear, but he must see something blow away. It wants a fluffy sort of clock.
          climb, push, attack: We don’t climb gates, and we don’t push gnomes.
      dandelion:
        aliases: clock, dandelion clock
        in: elsewhere
        verbs: blow, puff, show
        description: It has gone white and fluffy, as the best of us do. One puff for each hour, my dear, and there’s about three puffs in it.
        uses:
          - on: gnome
            verbs: [blow, puff]
            sets: gnome-timed
            spends: dandelion
            text: One o’clock, you blow. Two o’clock. Three o’clock, and it’s bald. “Bless me,” says the gnome, and opens the gate.
            hint: The gnome would believe a dandelion clock.
          - on: boar
            text: It’s gone to seed, my dear. There isn’t a drop of nectar left in it.
          - on: boggart
            unless: boggart-counting
            text: Those would only float away, my dear. He counts what lands in a heap.
          - text: Save your breath, my dear, until somebody wants to know the time.
    decoys:
      pocket-watch:
        aliases: watch
        in: anywhere
        verbs: wind, set, show, turn
        description: All wheels and springs. You can make it say any time you like, so I don’t call that honest.
        uses:
          - on: gnome
            unless: gnome-timed
            text: Three o’clock is the right idea, my dear, but “That never grew,” says the gnome. He wants the sort of clock that you blow.
          - on: cauldron
            text: That’s the wrong sort of watch, my dear. It has a face, but no eyes.

  princess-shifted:
    kind: keeper
    in: glade
    before: A princess is lying on twenty mattresses with $aPrize under her head, and at this time of day, too.
    after: The princess is up off her mattresses at last, and showing everyone her bruise.
    withheld: She says she’s far too comfortable to move. Well, we know what makes a real princess uncomfortable, my dear, and it’s very small and green.
    things:
      princess:
        aliases: mattress, mattresses, bed, bruise
        is: person
        kind: scenery
        in: here
        description:
          - if: princess-shifted
            text: There’s no bruise there at all, my dear, but say “Oh, how dreadful.”
          - A real one, and bone idle. Big lumps never trouble her, but one tiny hard one under the mattresses would have her up like a shot.
        replies:
          talk, wake, push, pull:
            - if: princess-shifted
              text: She says that she may never lie down again.
            - “Five more minutes,” she says. I wonder who she gets that from.
      pea:
        name: dried pea
        aliases: pea
        in: anywhere
        verbs: hide, slip, tuck, push, give, put, place
        description: Small, green and hard as a bailiff. You’d never feel it, my dear, but you were nicely brought up.
        uses:
          - on: princess
            verbs: [tuck, slip, hide]
            sets: princess-shifted
            spends: pea
            text: You tuck the pea under the bottom mattress. She turns once, she turns twice, she shoots out of bed, and you catch $thePrize.
            hint: A real princess can’t lie on a pea.
          - on: boggart
            unless: boggart-counting
            text: “One,” says the boggart. It will take hundreds, my dear.
    decoys:
      mushy-peas:
        name: dollop of mushy peas
        aliases: peas, dollop, mushy peas
        in: elsewhere
        description: Boiled since Tuesday, which is how I like them. There isn’t a lump left.
        uses:
          - on: princess
            unless: princess-shifted
            text: That would only make the bed softer, my dear, and think of the sheets.
          - on: boggart
            unless: boggart-counting
            text: They were hundreds once, my dear, but now they’re one dollop.

  boggart-counting:
    kind: keeper
    in: toolshed
    before: A boggart squats in the corner, with all ten fingers wrapped round $aPrize. He is counting his toes, for want of anything better.
    after: The boggart is on his knees, counting poppy seeds. He has got to eleven twice.
    withheld: What a boggart has, he holds. But he can’t see a heap of tiny things without counting them, my dear, and for that he needs his fingers.
    things:
      boggart:
        aliases: fingers, toes, floor, corner
        is: person
        kind: scenery
        in: here
        description:
          - if: boggart-counting
            text: Don’t say any numbers, my dear. It isn’t kind.
          - He must count whatever is spilled in front of him, and past ten he needs his fingers. A few hundred of something would do it.
        replies:
          talk, count: “Shush,” he says. “Now I’ll have to start again.”
      spilled-seeds:
        name: poppy seeds
        article: some
        aliases: seeds, seed
        kind: scenery
        description: Nine hundred and six, but don’t tell him.
      seeds:
        name: twist of poppy seeds
        aliases: seeds, seed, poppy seeds, twist
        in: anywhere
        verbs: spill, scatter, pour, throw, sprinkle, give, empty, drop
        description: Hundreds and hundreds, in a twist of paper. Spill those and you’d be all day picking them up.
        uses:
          - on: boggart
            verbs: [distract, spill, scatter]
            sets: boggart-counting
            spends: seeds
            reveals: spilled-seeds
            text: You spill the seeds. “Oh, no,” says the boggart. “One, two, three.” And his fingers come undone, and you help yourself to $thePrize.
            hint: The boggart would have to count anything that was spilled.
          - on: princess
            unless: princess-shifted
            text: Too small even for her, my dear. It has to be green, and big enough to roll.
          - text: Waste not, want not. Keep them for somebody who’d count them.
    decoys:
      marrow:
        in: elsewhere
        description: One marrow. One is plenty, my dear. One has always been plenty.
        uses:
          - on: boggart
            unless: boggart-counting
            text: “One,” says the boggart, and he doesn’t need a finger for that.

  magpie-cheered:
    kind: keeper
    in: orchard
    before: One magpie sits sighing on a branch, with his foot on $aPrize. One for sorrow, my dear, and you know what two is for.
    after: The magpie is chattering to the looking-glass, and has never met anyone so interesting.
    withheld: He only grips the tighter. Misery never shares, my dear. But two is for joy, and he’d only have to think he saw another.
    things:
      magpie:
        aliases: bird, branch, foot
        is: animal
        kind: scenery
        in: here
        description:
          - if: magpie-cheered
            text: They agree about everything. It’s the only way.
          - He has trinkets enough. What he wants is to see a second magpie, just like himself, and there isn’t one in the whole wood.
        replies:
          talk: You say “Good morning, Mr Magpie,” and quite right too.
      hung-glass:
        name: looking-glass
        aliases: mirror, glass, looking glass
        kind: scenery
        description: It has told him he’s the fairest of them all. It says that to everybody, these days.
      looking-glass:
        name: looking-glass
        aliases: mirror, glass, looking glass
        in: anywhere
        verbs: show, give, hang
        description: It used to belong to a queen, and got into trouble for answering back. It makes two of anybody.
        uses:
          - on: magpie
            verbs: [comfort, hang]
            sets: magpie-cheered
            spends: looking-glass
            reveals: hung-glass
            text: You hang the glass on the branch, and there’s two for joy. He hops across to be introduced, and you catch $thePrize.
            hint: The magpie would cheer up if he saw a second magpie.
    decoys:
      sixpence:
        aliases: coin
        in: anywhere
        verbs: give, show
        description: It’s bent, but it glitters. You could get a good deal for that when I was a girl.
        uses:
          - on: magpie
            unless: magpie-cheered
            text: He has a nest full. Money can’t buy company, my dear.

  boar-unbeed:
    kind: gate
    tricky: true
    in: thicket
    before: A cross old BOAR is wedged in the gap to the $way. He has a B in his bonnet, my dear, and you can hear it buzzing.
    after: An OAR leans against a tree, in a bonnet, and is in nobody’s way.
    refusal: He won’t budge. But in this wood, my dear, a thing that loses a letter becomes what’s left. Tempt the B out of that BOAR, and he’d be a good deal thinner.
    things:
      boar:
        aliases: bee, b, bonnet, buzzing, letter, pig, gap
        is: animal
        kind: scenery
        in: here
        description: Here a thing that loses a letter becomes what’s left. And the first letter of BOAR is a fat, furry one, my dear, who’d come out for the right flower.
        replies:
          push, pull, attack, climb: He’s as broad as he’s long. It’s the B that makes him so, my dear.
          take, talk, scare: You can’t order a boar about, my dear, nor a bee. But a bee can be tempted.
      oar:
        aliases: bonnet, boar
        kind: scenery
        description: He’s much happier. It’s the first time he’s ever been called slim.
      clover:
        name: sprig of clover
        aliases: clover, flower
        in: elsewhere
        verbs: wave, give, show, throw
        description: Pink, fresh and brimming with nectar. There’s some would fly a mile for that.
        uses:
          - on: boar
            verbs: [lure, tempt, coax]
            sets: boar-unbeed
            spends: [clover, boar]
            reveals: oar
            text: Out comes the B, and off she goes with the clover. And what’s a BOAR without his B? An OAR, my dear, and anybody can get past one of those.
            hint: The B of BOAR is a bee, and bees come out for flowers.
    decoys:
      wax-rose:
        aliases: rose
        in: anywhere
        verbs: wave, show
        description: Off somebody’s hat. It looks well enough, but it smells of cupboard.
        uses:
          - on: boar
            text: The B isn’t fooled. She knows wax when she sees it, my dear. She’s in the trade.

  goblin-named:
    kind: gate
    tricky: true
    in: toadstools
    before: A goblin is hopping about on the path to the $way, hugging himself because nobody knows his name.
    after: The goblin has stamped himself into the ground up to the waist, and serve him right.
    lock:
      asks: “Say my name, or stay where you are!” No, my dear, it isn’t Rumpelstiltskin. That was his cousin. Two of his family’s keepsakes would tell you.
      opens: “Who told you that?” he screams, and he stamps once, twice, three times, and that’s him out of the way.
      word: bucket
      clue: An everyday thing, and a goblin’s name
      hint: The christening spoon says how he was named, and the sampler says where each brother was found.
    things:
      goblin:
        is: person
        kind: scenery
        in: here
        description: He has a green cap, and a mother who drops the family keepsakes all over the wood. There are no secrets where there’s a mother.
        replies:
          talk:
            - if: toadstools-unlocked
              text: He isn’t speaking to you, my dear, and it’s no loss.
            - “Guess, guess, guess!” he says. You’d do better to read what his mother has dropped.
      spoon:
        name: christening spoon
        in: anywhere
        description: It says “For our middle boy, in the green cap, named like all goblins for what he was found under.” They might have polished it.
        uses:
          - on: magpie
            unless: magpie-cheered
            text: It’s too tarnished to show him so much as a beak.
      sampler:
        in: anywhere
        description: It says, in shocking cross-stitch, “Three goblin sons. The first we found under a hedge, the second under a bucket, and the last under a misunderstanding.”
    decoys:
      name-tape:
        aliases: tape
        in: anywhere
        description: It says “Rumpelstiltskin”, and underneath, “NOT to be lent to my cousin.” So that’s one name it isn’t.

  plait-spun:
    kind: keeper
    tricky: true
    in: tower
    before: A girl leans on the windowsill, holding $aPrize. She has cut off all her long golden hair, my dear, and now she’s sorry.
    after: The girl is letting her new plait down from the window, where it lies in a heap.
    withheld: She’ll swap for a long plait of real spun gold, and nothing less. I did tell her it wouldn’t suit her short.
    things:
      girl:
        aliases: rapunzel, window, windowsill, head
        is: person
        kind: scenery
        in: here
        description:
          - if: plait-spun
            text: Now she’s wondering about a fringe. There’s no helping some people.
          - Cut in haste, repent at leisure. She wants a new plait, and it must be spun gold.
        replies:
          talk:
            - if: plait-spun
              text: She asks if you’ve passed any princes.
            - “Can’t somebody spin me some?” she says. No please, you notice.
      wheel:
        name: spinning wheel
        aliases: spindle, gold
        kind: fixed
        in: elsewhere
        description: It belonged to a miller’s daughter. Feed it what you’d put down for a donkey to sleep on, my dear, and it spins gold.
        replies:
          use, turn: Nothing in, nothing out, my dear. It needs something dry and yellow to spin.
      straw:
        name: wisp of straw
        aliases: straw, wisp
        in: anywhere
        verbs: spin, feed
        description: Common yellow straw. But it isn’t where you start, my dear, it’s who spins you.
        uses:
          - on: wheel
            verbs: [spin, turn]
            spends: straw
            gives: plait
            text: Whirr, whirr, whirr, three times round, and the straw is a golden plait as long as a wet Sunday.
            hint: The spinning wheel turns straw into gold.
          - on: girl
            text: She’d look like a scarecrow. It wants spinning into gold first.
          - on: wolf
            text: Straw is where he started, my dear.
          - on: mandrake
            text: He isn’t a donkey, my dear. He wants earth.
      plait:
        name: golden plait
        aliases: hair, braid, gold
        verbs: give, swap
        description: Spun gold, every inch. I shouldn’t like the washing of it.
        uses:
          - on: girl
            sets: plait-spun
            spends: plait
            reveals: worn-plait
            text: She pins it on, and tosses her head, and very nearly falls over. Then she gives you $thePrize, and even says thank you.
            hint: The girl in the tower wants that plait.
          - on: swans
            unless: swans-bowed
            text: It’s gold, my dear, but it isn’t pointy. They take you for a milkmaid.
      worn-plait:
        name: golden plait
        aliases: hair, braid, heap, gold
        kind: scenery
        description: Ten yards of hair, for a window that’s one yard up.
    decoys:
      wool:
        name: hank of grey wool
        aliases: wool, hank
        in: anywhere
        verbs: spin
        description: Good sensible grey. It would make a nice vest.
        uses:
          - on: girl
            unless: plait-spun
            text: She says she’s not ready to go grey. None of us is, my dear.
          - on: wheel
            text: That’s been spun once already, and grey it will stay.

  fairy-paid:
    kind: keeper
    tricky: true
    in: hollow
    before: The tooth fairy has her office here. She has run out of money, and is paying with $aPrize.
    after: The tooth fairy has closed her office, and is doing her accounts.
    withheld: You know the rule, my dear. It must be a tooth that fell out by itself, and it must be under a pillow. Nobody said whose tooth.
    things:
      fairy:
        name: tooth fairy
        aliases: office, accounts
        is: person
        kind: scenery
        in: here
        description:
          - if: fairy-paid
            text: She has put it down under Sundries.
          - A stickler, and I like her for it. She pays for any tooth that has fallen out, off anything, so long as she finds it under a pillow.
        replies:
          talk:
            - if: fairy-paid
              text: “Closed,” she says, “and don’t forget the back ones.”
            - “One tooth, one pillow,” she says, and looks at your mouth. No, my dear, yours are staying in.
      prong:
        name: comb’s tooth
        aliases: prong, comb, tooth
        in: anywhere
        verbs: give, hide, tuck, slip
        description: It had been wobbly for weeks, and it came out in a tangle. The comb was very brave.
        uses:
          - on: fairy
            with: pillow
            sets: fairy-paid
            spends: [prong, pillow]
            text: You put the tooth under the pillow, shut your eyes and count three. When you look, both are gone, and you’re holding $thePrize.
            hint: The tooth fairy pays for any tooth, if it’s under a pillow.
          - on: fairy
            without: pillow
            text: It’s a tooth, she grants you. But she can’t touch it unless it’s under a pillow.
          - on: pillow
            with: fairy
            sets: fairy-paid
            spends: [prong, pillow]
            text: You put the tooth under the pillow, shut your eyes and count three. When you look, both are gone, and you’re holding $thePrize.
            hint: The tooth fairy pays for any tooth, if it’s under a pillow.
          - on: pillow
            text: That’s the idea, my dear, but do it where the tooth fairy can see.
          - on: princess
            unless: princess-shifted
            text: That would only lie flat, my dear. It has to be round and green.
      pillow:
        name: doll’s pillow
        in: anywhere
        verbs: give, put, place, lay
        description: No bigger than a biscuit, but there’s room under it for something small. Yours wants turning, my dear. Sit up.
        uses:
          - on: fairy
            with: prong
            sets: fairy-paid
            spends: [prong, pillow]
            text: You put the tooth under the pillow, shut your eyes and count three. When you look, both are gone, and you’re holding $thePrize.
            hint: The tooth fairy pays for any tooth, if it’s under a pillow.
          - on: fairy
            without: prong
            text: That’s half of it, but there’s no tooth to go under it. Nothing for nothing, my dear.
          - on: mandrake
            text: It’s soft, my dear, but it isn’t earth, and he knows the difference.
    decoys:
      false-teeth:
        article: some
        plural: true
        aliases: teeth, dentures
        in: anywhere
        description: They don’t fall out, my dear, they’re taken out. And never you mind how I know.
        uses:
          - on: fairy
            text: She says that every grandmother in the land has tried that. I only did it the once.

  wolf-winded:
    kind: threat
    in: clearing
    after: The wolf is lying on his back beside the brick, with no puff left in him.
    death: And he huffed, and he puffed, and you came down in the next story but one, where nobody knew you. So we’ll go back a bit, shall we?
    things:
      wolf:
        is: animal
        in: here
        description: He has blown down straw and he has blown down sticks. There’s only one stuff that ever beat him, my dear, and he can’t see it without trying again.
        threat:
          appears: A wolf stands on the path to the $way, drawing breath to blow down whatever he sees. Go on or stay put, my dear, and that’s the end of you. A wise child would go $back.
          warnings:
            - He huffs. That’s one, my dear.
            - He puffs. That’s two, and you know what comes third. Give him something he can’t blow down, or run $back.
        replies:
          talk: We don’t talk to wolves, my dear. I did once, and he went off in my best nightcap.
          attack, scare, push, pet: He’s bigger than you, and he’s had more practice.
      winded-wolf:
        name: wolf
        aliases: brick
        is: animal
        kind: scenery
        description: He couldn’t cool a spoonful of soup. The brick is just as it was.
      brick:
        in: elsewhere
        verbs: show, give, throw, drop, put down, set down, put, place, lay
        description: Left over from a pig’s house. He was the only one in that family with any sense.
        uses:
          - on: wolf
            sets: wolf-winded
            spends: [brick, wolf]
            reveals: winded-wolf
            text: You set down the brick. Well, he can’t leave it alone. He huffs, and he puffs, and he huffs, and over he goes like an ironing board.
            hint: The wolf never could blow down brick.
    decoys:
      sticks:
        name: bundle of sticks
        aliases: sticks, bundle, stick
        in: elsewhere
        description: You could build a house of these, my dear, if you were a fool.
        uses:
          - on: wolf
            text: He’s done sticks, my dear. They wouldn’t take him half a breath.

  pot-watched:
    kind: threat
    in: kitchen
    after: The cauldron sits quiet as a mouse, with the potato watching it.
    death: And the porridge rose, and rose, and rose, and it was Sunday before they ate their way down to you. It was very good for your skin.
    things:
      cauldron:
        aliases: pot, porridge
        in: here
        description: A watched pot never boils, my dear, but it’s off again each time you blink. It wants leaving with something that has eyes and never shuts them.
        threat:
          appears: A cauldron of porridge is boiling over across the way $way, for want of anyone to watch it. Wade in or wait about, my dear, and it will be the finish of you. It’s dry to the $back.
          warnings:
            - You blink, and it’s up to your ankles. Those were clean socks.
            - It’s up to your middle, my dear. Set something to watch that pot, or go $back.
        replies:
          eat, stir, push, turn, stop: There’s more of it than there is of you, my dear. It wants watching.
          watch, stare: That’s the idea, my dear, but you will keep blinking. Leave it with something that has eyes and doesn’t.
      quiet-cauldron:
        name: cauldron
        aliases: pot, porridge, potato
        kind: scenery
        description: It would dearly like to boil, but not with that potato looking.
      potato:
        name: old potato
        aliases: spud, eyes
        in: anywhere
        verbs: show, give, sit, throw, leave, drop, put, place
        description: It has nine eyes, my dear, and I never saw it blink one of them.
        uses:
          - on: cauldron
            verbs: [stop, calm]
            sets: pot-watched
            spends: [potato, cauldron]
            reveals: quiet-cauldron
            text: You sit the potato where it can see. The cauldron gives one guilty blup, and takes all its porridge back. A watched pot, my dear.
            hint: A watched pot never boils, and a potato has eyes.
    decoys:
      lid:
        name: saucepan lid
        in: elsewhere
        description: Putting a lid on things never cured them, my dear, but people will try.
        uses:
          - on: cauldron
            verbs: [cover]
            text: It would spit the lid straight back. Out of sight is just what it wants, my dear.
          - on: magpie
            unless: magpie-cheered
            text: It’s all over soot, my dear. He can’t see a feather in it.

  mandrake-tucked:
    kind: threat
    in: herbs
    after: The mandrake is asleep in the leaf mould, with only his leaves showing. I wish some others went off so quickly.
    death: And he screamed, and you turned to stone, and the witch put a bird bath on your head. It’s steady work, my dear, but it isn’t what we hoped for you.
    things:
      mandrake:
        name: baby mandrake
        aliases: baby, root, plant
        is: animal
        in: here
        description: He’s only overtired, and the ground’s too hard to put him back. He wants tucking up in something soft, dark and earthy.
        threat:
          appears: A baby mandrake lies on the path to the $way. He has kicked off his soil, and is working up to a scream. Pass by or stand there, my dear, and it’s the last thing you’ll hear. It’s quiet to the $back.
          warnings:
            - His lip wobbles. I know that look.
            - He has gone purple, my dear. Tuck him up in some earth, or hurry $back.
        replies:
          talk, comfort, pet, kiss, sing, take: He’s past all that, my dear. He wants his bed, and his bed is earth.
          dig, bury, plant: The ground’s like iron just here. You’ll have to bring him something softer.
      sleeping-mandrake:
        name: mandrake
        aliases: baby, leaves, leaf mould, mould
        kind: scenery
        description: They’re lovely when they’re asleep.
      mould:
        name: sack of leaf mould
        aliases: sack, mould, leaf mould, earth, soil, compost, mold
        in: elsewhere
        verbs: pour, empty, tip, give, spread, tuck, put, place, drop
        description: Soft, dark and crumbly. If I were a root, my dear, I’d ask for nothing better.
        uses:
          - on: mandrake
            verbs: [cover, bury, plant, tuck, tuck up, tuck in]
            sets: mandrake-tucked
            spends: [mould, mandrake]
            reveals: sleeping-mandrake
            text: You tip out the sack, and tuck him in, and pat him three times. And he goes straight off, without asking for a drink of water.
            hint: The mandrake wants covering with soft earth.
    decoys:
      earmuffs:
        article: some
        aliases: muffs
        in: anywhere
        verbs: wear
        description: Knitted, and mostly holes. Somebody was watching the window instead of her needles.
        uses:
          - on: mandrake
            text: A scream like his would go through those like soup through a fork. Put him to bed, my dear.
          - text: You can hear just as well with them on, so you take them off.

  cat-answered:
    kind: riddle
    in: stile
    before: The witch’s cat is sitting on the stile to the $way, and he’s in charge today.
    after: The cat has got off the stile, and is washing as if he’d meant to all along.
    lock:
      asks: “One word,” says the cat, “and I’ll move.” Of course he can talk, my dear. They all can. They don’t care to.
      opens: “Near enough,” says the cat, though it was exactly right, and down he gets.
    things:
      cat:
        name: witch’s cat
        is: animal
        kind: scenery
        in: here
        description: Black coat, green eyes and no conscience. He’s on his seventh life, and hasn’t done a hand’s turn in any of them.
        replies:
          talk:
            - if: stile-unlocked
              text: He’s said all he means to this year, my dear.
            - “One word, I said,” says the cat, “and the right one.”
      cat-stile:
        name: stile
        kind: scenery
        in: here
        description:
          - if: stile-unlocked
            text: It’s all yours, my dear, and still warm. Just walk on.
          - Two steps up and two steps down, my dear, but not until the cat has had his word.
        replies:
          climb, jump:
            - if: stile-unlocked
              text: It’s all yours, my dear, and still warm. Just walk on.
            - Two steps up and two steps down, my dear, but not until the cat has had his word.

  knocker-answered:
    kind: riddle
    in: gingerbread
    before: The door to the $way is still standing, because it’s liquorice, and so is its knocker.
    after: The liquorice door hangs open, and the knocker is licking its lips.
    lock:
      asks: “Nibble, nibble, who is there? Say my word, and say it fair.” It’s had sixty years to think of a better rhyme.
      opens: And the door peels open, my dear, with a noise like a boot coming out of a bog.
    things:
      knocker:
        aliases: door, liquorice, lips, liquorice door
        kind: scenery
        in: here
        description: There’s one set of tooth marks in it. Nobody ever came back for seconds.
        replies:
          eat: You wouldn’t like it, and you’d be sticky to the ears.
          knock: It knows you’re there, my dear.
          open:
            - if: gingerbread-unlocked
              text: It’s open already, my dear.
            - Not until you’ve said its word, my dear.

  aunts-answered:
    kind: riddle
    in: well
    before: Three old sisters sit across the way $way, all knitting the same scarf.
    after: The three sisters have lifted up their scarf, so that you can duck under.
    lock:
      asks: The first has a riddle, the second has forgotten the answer, and the third won’t shift until she’s heard it.
      opens: “That’s it,” says the first. “So it is,” says the second. “What?” says the third, but up goes the scarf.
    things:
      sisters:
        name: three sisters
        article: the
        aliases: sister, women, scarf, knitting
        is: person
        kind: scenery
        in: here
        description: I was at school with them, my dear, and they were just the same then.
        replies:
          talk:
            - if: well-unlocked
              text: “Good day,” says the first. “Mind how you go,” says the second. “What?” says the third.
            - “Answer,” says the first. “The riddle,” says the second. “What?” says the third.
