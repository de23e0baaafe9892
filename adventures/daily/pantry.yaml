# The voice is that of a romance of chivalry, told of a mouse, in which every household thing has a solemn name.

start: mousehole
ways:
  - Your quest may lead $ways.
  - A bold mouse might fare $ways.
  - The road runs $ways, Sir Knight.
replies:
  shout, sing, squeak, eek: You give the war cry of your house. It is “Eek”.
  listen: Far off the Farmer snores, as it was foretold.
  jump, dance: You leap full three inches, and the minstrels shall make it five.
  smell: Your whiskers bring tidings of toast, long ago.
  think, pray: You keep vigil a while, and wash your ears.
  kneel, bow, salute: You do it with such grace that your whiskers sweep the floor.
  gnaw: A knight does not gnaw while upon a quest.

goals:
  cat-belled:
    title: The Belling of the Cat
    summary: All agreed that it should be done. Then all looked at you.
    intro: |
      Hear now how the mice of the farmhouse resolved to bell the Cat, and chose you, their bravest knight, who had come late to the meeting. But the Broom passed in wrath, and strewed the gear of the quest through all the kitchen.
      Seek out the tin bell and the red ribbon, and tie them upon the Cat where she sleeps on the Hearthrug.
    in: hearthrug
    before: Here sleeps the Cat, like a range of hills, and her neck is bare.
    things:
      cat:
        aliases: neck, beast
        is: animal
        kind: scenery
        in: here
        description: She is the Doom of Nations and the Ender of Uncles, and the Farmer calls her Mittens. Her neck awaits a bell, and a ribbon to bear it.
        replies:
          wake, attack, talk, pet, push: There is valour, Sir Knight, and there is being supper.
      bell:
        name: tin bell
        in: anywhere
        verbs: tie, hang, attach
        description: It came off a chocolate rabbit, and its name is Timely Warning.
        uses:
          - on: cat
            with: ribbon
            verbs: [bell]
            ends: won
            text: You thread the bell upon the ribbon, scale the dreadful shoulder, and tie such a bow as is sung of yet.
            hint: Bear both bell and ribbon to the Cat, upon the Hearthrug.
          - on: cat
            text: Alas, it will not stay there of itself. You must bring the red ribbon also.
          - text: Hush it, Sir Knight, until you come to the Cat upon the Hearthrug.
        replies:
          ring, shake: You hold its tongue. The hour is not yet come.
      ribbon:
        name: red ribbon
        in: anywhere
        verbs: tie, attach
        description: It is rolled up small, yet the sages reckon that it will go once round a Cat.
        uses:
          - on: cat
            with: bell
            ends: won
            text: You thread the bell upon the ribbon, scale the dreadful shoulder, and tie such a bow as is sung of yet.
            hint: Bear both bell and ribbon to the Cat, upon the Hearthrug.
          - on: cat
            text: That would but make her handsomer. You must bring the tin bell also.
          - text: It is vowed to the neck of the Cat, and to no lesser knot.
    ending: At dawn the Cat arose to do great evil, and tinkled. And from that day there was peace in the kitchen, and you were given lands behind the flour bin, and grew exceeding stout.

  crowning:
    title: The Crowning of the Queen
    summary: The young Queen must be crowned by dawn, and the royal treasures are lost.
    intro: |
      Hear now how the young Queen of the Mice must be crowned by cockcrow, or the realm pass to her cousin, who bites. But the royal treasures were lost in the Great Spring Cleaning, and lie none knows where.
      You are her truest knight. Seek out the silver thimble that is her crown, and the dried pea that is her orb, and give them to her in Castle Colander.
    in: colander
    before: The young Queen waits upon a cotton reel, bare of head and empty of paw.
    things:
      queen:
        name: young Queen
        article: the
        aliases: reel, cotton reel, throne, head, paw
        is: person
        kind: scenery
        in: here
        description: She is five weeks old, and wise beyond her days. The law requires both thimble and pea, in the same moment.
        replies:
          kneel, bow: She bids you rise, for she cannot tell the difference, and asks after the thimble and the pea.
          talk: “The thimble and the pea, good knight,” says she, “and then We may go to bed.”
      thimble:
        name: silver thimble
        aliases: crown
        in: anywhere
        verbs: give, return
        description: The Crown of the Hundred Dimples. Forty queens have worn it, and none could see out.
        uses:
          - on: queen
            with: pea
            verbs: [crown]
            ends: won
            text: You kneel, and lay the pea in her paw. Then you rise, and lower the thimble over her ears.
            hint: Bear both thimble and pea to the Queen, in Castle Colander.
          - on: queen
            text: Without the orb it is but a hat. You must bring the dried pea also.
          - on: mere
            unless: mere-sailed
            text: It would sink, and the monarchy with it.
          - text: It is for the Queen alone, in Castle Colander.
        replies:
          wear: That were treason, and also too big.
      pea:
        name: dried pea
        aliases: orb
        in: anywhere
        verbs: give, return
        description: The Orb of State, small, green and wrinkled. It bears the toothmarks of one bad king.
        uses:
          - on: queen
            with: thimble
            ends: won
            text: You kneel, and lay the pea in her paw. Then you rise, and lower the thimble over her ears.
            hint: Bear both thimble and pea to the Queen, in Castle Colander.
          - on: queen
            text: Without the crown it is but a vegetable. You must bring the silver thimble also.
          - on: hen
            text: She has laid many things, but nothing so small, nor so green.
          - text: It is for the Queen alone, in Castle Colander.
        replies:
          eat: So thought the bad king.
    ending: Then the cock crew, and all the people squeaked aloud. And the Queen spoke from within the thimble, and none could make it out, but it is believed that you are now a duke.

  beacon:
    title: The Beacon at the Door
    summary: Your cousins are lost in the snow, and only a light can bring them in.
    intro: |
      Hear now how your cousins the field mice, sixty in number, set out to winter with you, and are lost in the snows of the yard. A beacon must guide them in. But the squire who kept its makings fled from a shadow, and let them fall he knows not where.
      You are a knight, and flee from nothing smaller than a spoon. Seek out the birthday candle and the match, and kindle them in the bottle top upon the Doormat.
    in: doormat
    before: The beacon tower, which is a bottle top, stands cold and empty.
    things:
      bottle-top:
        aliases: beacon, tower, beacon tower, top
        kind: scenery
        in: here
        description: Your forefathers dragged it here. Set a candle in it and put a match to that, and the light will shine under the door.
      candle:
        name: birthday candle
        in: anywhere
        verbs: light, plant, kindle, put, place
        description: A stub of pink wax, relic of the Feast of the Farmer’s Daughter Being Six.
        uses:
          - on: bottle-top
            with: match
            verbs: [light, kindle]
            ends: won
            text: You plant the candle in the bottle top, charge along the flagstones with the match, and lift up fire.
            hint: Bear both candle and match to the bottle top, upon the Doormat.
          - on: bottle-top
            text: It would stand there nobly, and be dark. You must bring the match also.
          - text: It shall burn upon the Doormat, in the beacon tower, and nowhere else.
      match:
        aliases: matchstick
        in: anywhere
        verbs: strike, light
        description: Its name is Redcap. It is broken off short, and has but one deed in it.
        uses:
          - on: bottle-top
            with: candle
            ends: won
            text: You plant the candle in the bottle top, charge along the flagstones with the match, and lift up fire.
            hint: Bear both candle and match to the bottle top, upon the Doormat.
          - on: bottle-top
            text: It would be out ere one cousin had seen it. You must bring the birthday candle also.
          - on: beetle
            unless: beetle-jousted
            text: “Too short, sir,” says the beetle, “and I will not be set alight.”
          - text: It has but one deed in it. Keep that for the beacon upon the Doormat.
    ending: Then in under the door came sixty cousins, with snow on their ears, and blessed your name, and blew out the candle. And they stayed until April, but that is a sadder tale.

rooms:
  mousehole:
    name: Mousehole
    description: This is the hall of your fathers, gnawed by them from the living skirting board.
    scenery:
      skirting board, skirting, board, hall: Thereon is carved the motto of your house, “It Was Like That Already”.
  hearthrug:
    name: Hearthrug
    description: Now are you come to the Waste of Hearthrug, whence few return, and the embers glow red upon it.
    scenery:
      embers, fire: The Farmer keeps a sunset here, and feeds it.
      rug, waste: It is woven of rags, and of the hairs of the Enemy.
  colander:
    name: Castle Colander
    called: Castle Colander
    aliases: colander, castle
    description: Fair is Castle Colander, and it has three hundred windows, and has never withstood a flood.
    scenery:
      windows, window, holes: Through each comes one moonbeam, and one draught.
  doormat:
    name: Doormat
    description: Here the known world ends in bristles, and the wind cries beneath the Back Door.
    scenery:
      bristles, mat: It bears the rune WELCOME, which scholars hold does not mean us.
      door, back door, wind: Beyond it lies the Yard, and beyond that, some say, another yard.
    replies:
      wipe, wipe feet, wipe my feet, wipe your feet, wipe paws: You wipe all four, as you were brought up to do.
  tins:
    name: Vale of Baking Tins
    called: the Vale of Baking Tins
    description: On either hand rise the baking tins, black with the memory of ancient buns.
    scenery:
      tins, tin, baking tins, buns: None may stir one, for then they all come down.
  rolling-pin:
    name: Field of the Pastry Board
    called: the Pastry Board
    aliases: pastry board
    description: Upon this wide board are tourneys held, in the shadow of the Rolling Pin, that levels the proud.
    scenery:
      rolling pin, pin, board: Your grandsire once withstood it. He was ever after a very broad mouse.
  logs:
    name: Log Basket
    description: This is the Forest Fallen, where the logs lie all one way, as after a great battle.
    scenery:
      logs, log, basket, forest: Each night the Farmer takes three, and none knows who shall be next.
  dresser:
    name: Dresser
    description: Here the blue plates stand in their ranks, like the shields of giants, and are kept for best.
    scenery:
      plates, plate, shields: It is prophesied that one day a guest shall come who is good enough.
  scuttle:
    name: Coal Scuttle
    description: Grim are the crags of the Coal Scuttle, and many a white mouse has come out of them a Black Knight.
    scenery:
      crags, coal: You tasted it in your youth, as all must.
  cosy:
    name: Tea Cosy
    description: Lo, a pavilion of knitted wool, with a bobble at its peak. The unlearned call it the Tea Cosy.
    scenery:
      pavilion, wool, bobble: It has one door for the spout and one for the handle, and both are warm.
  cheese-dish:
    name: Shrine of the Cheese Dish
    called: the Cheese Dish
    aliases: cheese dish
    description: Here stands the Cheese Dish, whose lid no mouse has lifted. You bare your head.
    scenery:
      dish, lid, shrine, cheese: Only the pure in heart shall see within, and they must weigh four pounds.
  sink:
    name: Cavern under the Sink
    called: the Cavern under the Sink
    aliases: sink
    description: Dank is this cavern, where the great Pipe bends upon itself and mutters in its sleep.
    scenery:
      pipe, great pipe: It has swallowed seas, and a wedding ring, and is not content.
  stove:
    name: Iron Stove
    description: Above you looms the Stove, that old tame dragon, breathing warmth upon a line of socks.
    scenery:
      socks, sock, line: These are the banners of the Farmer, and mighty is their renown downwind.
      stove, dragon: It eats forests, and gives back scones.
  sugar:
    name: Sugar Bowl
    description: Many wars have been fought for the Sugar Bowl, and the very ground is crunchy with them.
    scenery:
      bowl, ground, brown sugar: Its sugar is brown. It is licked clean by Friday, and on Saturday, by a miracle, is full.
  jars:
    name: Abbey of Jam Jars
    called: the Abbey of Jam Jars
    aliases: jam jars, abbey
    description: The moon shines through the jam jars, crimson and gold, and you tread softly, and stick a little.
    scenery:
      jars, jar, jam: They have turned their labels to the wall, and meditate upon the winter.
      moon: The wise agree on what it is made of.
  spices:
    name: Spice Rack
    description: Here are the towers of Nutmeg and Mace, where the air is rich and strange, and the boldest sneeze.
    scenery:
      towers, nutmeg, mace, spices, rack: You had hoped for more from the Mace.
    replies:
      sneeze: You sneeze, and are thereby numbered among the boldest.
  boots:
    name: Wellington Boots
    called: the Wellington Boots
    aliases: boots
    description: Two green boots go up like towers into the night, and about their feet lies the mud of far countries.
    scenery:
      boots, boot, towers, wellingtons, mud: A squire once slept in the left one, and was carried off to see the turnips.
  mugs:
    name: Mug Tree
    description: In this glade grows the Mug Tree, that bears six mugs in all seasons, and one of them chipped.
    scenery:
      mugs, mug, tree: One is inscribed BEST GRANDAD. It is not known whom he slew for it.
  books:
    name: Cookery Books
    description: Here stand the Cookery Books, wherein are written all the spells of the Farmer’s Wife.
    scenery:
      books, book, spells: The mightiest pages may be known by the gravy.
  brooms:
    name: Broom Cupboard
    description: This is the lair of the Broom, and of the Mop its mother. Tonight, by good fortune, they sleep.
    scenery:
      broom, mop: They sleep standing, like all wicked things.

puzzles:
  treacle-bridged:
    kind: gate
    in: tins
    before: A slough of spilt treacle lies across the way $way, six inches from shore to shore.
    after: A bridge of lasagne spans the treacle, and shall bear your name.
    refusal: No foot comes out of that treacle, and no boat stirs in it. It must be bridged, with something broad and flat and stiff.
    things:
      treacle:
        name: slough of treacle
        aliases: treacle, slough, spilt treacle, shore
        kind: scenery
        in: here
        description:
          - if: treacle-bridged
            text: It lies beneath your bridge, and broods.
          - It is called the Slow Doom. Something broad and flat and stiff might be laid across it for a bridge.
        replies:
          eat, drink, swim, jump: Sir Odo the Eager tried that, and had to be soaked off.
      lasagne:
        name: sheet of lasagne
        aliases: lasagne, lasagna, sheet, pasta, bridge
        in: elsewhere
        verbs: lay, place, throw, make, put, drop
        description: Uncooked it is, and broad, and flat, and as stiff as any drawbridge. It may be borne upon the back.
        uses:
          - on: treacle
            verbs: [bridge, cross, span, cover]
            sets: treacle-bridged
            spends: lasagne
            reveals: bridge
            text: You rear the lasagne on end, and let it fall. With a sound like a slow kiss, the treacle is bridged.
            hint: The treacle must be bridged, Sir Knight, with something broad and flat.
          - on: mere
            unless: mere-sailed
            text: It is too short for a bridge here, and too heavy for a sail, and would go soft.
          - text: There is nothing here that it was born to span.
        replies:
          eat: You would blunt the teeth of your ancestors.
      bridge:
        name: bridge of lasagne
        aliases: bridge, lasagne, lasagna, sheet
        kind: scenery
        description: It is stuck fast, and shall endure until the ending of the world, or breakfast.
    decoys:
      noodle:
        name: boiled noodle
        in: elsewhere
        verbs: lay, put, place
        description: Long it is, but it has been in hot water, and all its courage is gone.
        uses:
          - on: treacle
            unless: treacle-bridged
            text: It would lie down and sink. A bridge must be made of sterner pasta.
          - on: beetle
            unless: beetle-jousted
            text: It droops. The beetle, who is a gentleman, looks elsewhere.

  beetle-jousted:
    kind: gate
    in: rolling-pin
    before: A beetle in black armour holds the way $way, and will joust with all comers.
    after: The black beetle sits at the side of the field, telling over the joust with great content.
    refusal: “None shall go by but he that unseats me,” says the beetle. “Get you a lance, long and light and blunt, for we are not savages.”
    things:
      beetle:
        name: black beetle
        aliases: knight, black knight, armour, armor
        is: person
        kind: scenery
        in: here
        description:
          - if: beetle-jousted
            text: He has waited all his life to be beaten, and it was just as he had hoped.
          - He is Sir Carapace, and he was born in that armour. He will yield only to a lance, and it must be long, and light, and blunt.
        replies:
          talk, attack, joust, push:
            - if: beetle-jousted
              text: “A noble stroke!” says he, and shows you the place again.
            - “With a lance, sir,” says he, “long and light and blunt, or not at all.”
      straw:
        name: drinking straw
        aliases: lance
        in: elsewhere
        verbs: couch, charge, joust, tilt
        description: It is of paper, striped red and white, and four times your length. It tucks under the arm as though made for charging.
        uses:
          - on: beetle
            verbs: [joust, attack, charge, unseat, challenge, poke]
            sets: beetle-jousted
            spends: straw
            text: You couch the straw and charge, and it is shivered all to pieces. Over goes the beetle. You set him on his feet again, and he yields the way.
            hint: The beetle would joust, and a drinking straw is very like a lance.
          - on: treacle
            unless: treacle-bridged
            text: It is long enough, but round and narrow, and would roll you in. A bridge must be broad and flat.
          - on: tumbler
            unless: tumbler-raised
            text: It is but paper, and would buckle. A lever must be of metal.
          - text: You lower it and look about, but here is none who would joust.
    decoys:
      tack:
        name: carpet tack
        in: anywhere
        description: It is short, and sharp, and has no honour.
        uses:
          - on: beetle
            unless: beetle-jousted
            text: “A dagger?” cries the beetle. “Fie, sir! Long and blunt, I said.”
          - on: hedgehog
            unless: hedgehog-fooled
            text: “One prickle?” says she. “Come back when you have a coat of them.”

  hedgehog-fooled:
    kind: gate
    in: logs
    before: An old hedgehog, dim of eye, fills the way $way. She lets none by but her own grandchildren.
    after: The old hedgehog has made room, and is knitting you something.
    refusal: She pats you all over. “Smooth!” says she. “You are none of mine.” You would need a coat of prickles.
    things:
      hedgehog:
        name: old hedgehog
        aliases: dame, grandmother, granny, knitting
        is: person
        kind: scenery
        in: here
        description:
          - if: hedgehog-fooled
            text: She believes that your name is Kevin, and you must bear it.
          - She is the Dame of the Thousand Spears. She can scarce see, and takes whatever is round and prickly for her kin.
        replies:
          talk:
            - if: hedgehog-fooled
              text: “How you have grown!” says she.
            - “Come where I can feel your prickles,” says she. But you have none of your own.
          push, attack, pet, climb: You do so once, and are wiser.
      husk:
        name: conker husk
        aliases: conker, prickles, disguise, coat
        in: elsewhere
        verbs: wear, show, don
        description: It is green, and prickled all over, and split down one side, so that a mouse might put it on like a coat.
        uses:
          - on: hedgehog
            verbs: [fool, trick]
            sets: hedgehog-fooled
            spends: husk
            text: You don the husk, and are patted. “My own lamb!” cries she, and makes way, and puts your coat away somewhere, lest you not feel the benefit.
            hint: Wear something prickly, Sir Knight, where the hedgehog may feel it.
          - on: mere
            unless: mere-sailed
            text: It is split down one side, and would fill. A hull must be sound.
          - text: You try it on, and doff it again. There is none here who loves a prickle.
    decoys:
      fluff:
        name: tuft of fluff
        aliases: fluff
        in: anywhere
        verbs: wear
        description: It was gathered beneath the furniture, and would make a mantle of surpassing softness.
        uses:
          - on: hedgehog
            unless: hedgehog-fooled
            text: “Softer than ever!” says she, in disgust. You take it off.
          - text: You try it on, and look like a dandelion, and take it off.

  tumbler-raised:
    kind: keeper
    in: dresser
    before: Beneath an upturned tumbler, as in a tower of glass, you behold $aPrize.
    after: The glass tumbler stands tilted upon a teaspoon, and its enchantment is ended.
    withheld: The glass is between you. There is a chink beneath the rim, but no paw could lift it. It would need a long lever of stout metal.
    things:
      tumbler:
        name: glass tumbler
        aliases: glass, tower, rim, chink, upturned tumbler
        kind: scenery
        in: here
        description:
          - if: tumbler-raised
            text: It holds nothing now but a faint smell of squash.
          - It has neither door nor stair, but there is a chink beneath the rim, where a long metal lever might go in.
        replies:
          push, lift, break, pull, open, turn:
            - if: tumbler-raised
              text: It is vanquished, and a knight does not gloat.
            - You strive until your whiskers tremble. This is work for a lever.
      teaspoon:
        aliases: spoon, lever
        in: elsewhere
        verbs: wedge, slide, jam, thrust, lever, prise, pry, put
        description: It is of steel, and so heavy that you must drag it. With that thin handle the Farmer prises the lids from tins.
        uses:
          - on: tumbler
            verbs: [lever, lift, raise, pry, prise, open, tilt, tip]
            sets: tumbler-raised
            spends: teaspoon
            reveals: wedged-spoon
            text: You thrust the handle beneath the rim, and leap upon the other end. The tower tilts, and stays so, and you deliver $thePrize from captivity.
            hint: The tumbler might be levered up, with something from the cutlery.
          - on: treacle
            unless: treacle-bridged
            text: It is too narrow, and would sink, as many a spoon has before it.
          - text: It is too heavy to wield. It is good for prising, and for nothing else.
      wedged-spoon:
        name: teaspoon
        aliases: spoon
        kind: scenery
        description: Whoso draws this spoon from this tumbler shall get a tumbler on his foot.
    decoys:
      biscuit:
        name: cheese biscuit
        aliases: biscuit
        in: anywhere
        description: It is a splinter of a thing, shaped much like a crowbar, and it crumbles if you look at it sternly.
        uses:
          - on: tumbler
            unless: tumbler-raised
            text: It would snap at the first heave. A lever must be of metal.
        replies:
          eat: You have sworn to fast until the quest is done, and regretted it ever since.

  cricket-strung:
    kind: keeper
    in: scuttle
    before: A cricket sits mourning over a fiddle bow that has no hair. Beside his begging cap you spy $aPrize.
    after: The cricket is fiddling the Lay of You, in ninety verses.
    withheld: “That is my whole night’s takings,” says the cricket. “Yet I would give it for one long, fine, springy hair to mend my bow.”
    things:
      cricket:
        aliases: minstrel, bow, fiddle, fiddle bow, cap
        is: person
        kind: scenery
        in: here
        description:
          - if: cricket-strung
            text: He has reached the part where you are born, and there is a comet.
          - He is minstrel to the court, and his bow is bald. It wants a single hair, longer and springier than any that grows on a mouse.
        replies:
          listen:
            - if: cricket-strung
              text: It is a fine lay, and you come out of it very well.
            - There is nothing to hear but sighs, until his bow has a hair.
          talk:
            - if: cricket-strung
              text: He asks what rhymes with “valiant”.
            - “One long hair for my bow,” says he, “and you may have my takings. Yours are too short, lord.”
      whisker:
        name: cat’s whisker
        aliases: hair
        in: anywhere
        verbs: give, swap, tie, string, restring
        description: It fell from the face of the Enemy, and is kept in a coil. It is long and fine, and when you pluck it, it sings.
        uses:
          - on: cricket
            verbs: [mend, string, restring, help]
            sets: cricket-strung
            spends: whisker
            text: He strings his bow with the whisker, and draws from it one long miaow. Then, weeping, he bestows on you $thePrize.
            hint: The cricket’s bow wants a long hair, and a whisker is one.
          - on: beetle
            unless: beetle-jousted
            text: It bends double, and he giggles. A lance must be stiff.
          - text: It twangs. A musician might make more of it.
    decoys:
      twine:
        name: end of garden twine
        aliases: twine, garden twine, string
        in: anywhere
        description: It is as thick as your leg, and would moor a galleon.
        uses:
          - on: cricket
            unless: cricket-strung
            text: “I asked for a hair, lord,” says he, “and you bring me a cable.”
          - on: cat
            text: No mouse could knot so thick a cable. It must be the red ribbon.

  dormouse-woken:
    kind: keeper
    in: cosy
    before: A dormouse lies in enchanted sleep, curled tight about $aPrize. She will not wake until spring.
    after: The dormouse sleeps again, with a violet on her nose, and dreams that she is up.
    withheld: She clasps the tighter. No noise nor shaking will uncurl her, but only the scent of spring flowers.
    things:
      dormouse:
        aliases: nose, sleeper, lady, damsel
        is: person
        kind: scenery
        in: here
        description:
          - if: dormouse-woken
            text: She has had a short year, but a happy one.
          - She has slept since October, and all of her sleeps but her nose. That keeps watch for the first flower of spring.
        replies:
          wake, talk, push, pull, shake:
            - if: dormouse-woken
              text: She murmurs that she has been up already.
            - She murmurs, “Five more months.” Only her nose might be persuaded otherwise.
          kiss: It is the usual method, but she only wipes it off.
      violet:
        name: sugared violet
        aliases: flower
        in: anywhere
        verbs:
          [
            give,
            wave,
            show,
            hold,
            put,
            place,
            waft,
            let dormouse smell,
            let the dormouse smell,
            let her smell,
            let dormouse sniff,
            let the dormouse sniff,
            let her sniff,
            make dormouse smell,
            make the dormouse smell,
          ]
        description: It was taken from the summit of a cake. It is as hard as a gem, yet it smells of all April.
        uses:
          - on: dormouse
            verbs: [wake]
            sets: dormouse-woken
            spends: violet
            reveals: worn-violet
            text: You hold the violet to her nose. “Spring!” cries she, and stretches, and you catch $thePrize. Then she feels the cold, and is asleep again.
            hint: Let the dormouse smell a flower, and she will think that it is spring.
          - on: shrew
            unless: shrew-loved
            text: “Flowers!” says she. “I asked for LOVE, spelled in four letters.”
          - text: Its fragrance is wasted here. It was made for some sleeper’s nose.
        replies:
          eat: It is not meet to eat the spring.
          smell: For one moment it is April, and you are young.
      worn-violet:
        name: sugared violet
        aliases: flower
        kind: scenery
        description: It rises and falls. It were churlish to take it back.
    decoys:
      snowman:
        name: plaster snowman
        in: anywhere
        verbs: give, wave, show, hold
        description: He has stood upon eleven Christmas cakes, and smells of deepest winter.
        uses:
          - on: dormouse
            text: She sniffs, and perceives that it is December, and sleeps the harder.
          - on: hen
            text: He is white, but small and knobbly, and she never laid an egg in a hat.

  truce-flown:
    kind: gate
    tricky: true
    in: sugar
    before: Two armies of ants do battle across the way $way. They will pause for nothing but a white flag.
    after: The ants sit in parley beneath your white flag, and the road is clear.
    refusal: You would be nipped by both sides. By the laws of war they must let pass a white flag, and a flag of any other hue must first be whitened.
    things:
      ants:
        article: some
        aliases: ant, armies, army, battle
        is: animal
        kind: scenery
        in: here
        description:
          - if: truce-flown
            text: They have discovered that they are all from the same nest.
          - They have fought since teatime, and will heed only a white flag. One of another hue might serve, were it well dusted with something white.
        replies:
          surrender, parley:
            - if: truce-flown
              text: They have peace enough, and are tired of speeches.
            - It is the very thing, but they will not believe it without a white flag.
          talk, attack, scare, push: There are nine thousand of them, and none is in charge.
      flour:
        name: burst bag of flour
        aliases: flour, bag, bag of flour
        kind: fixed
        in: elsewhere
        description: It is called the Everlasting Snow. Whatever is dipped in it comes forth as white as a lily.
        replies:
          take, use: It runs between your claws. Whatever would be white must be dipped in it.
          eat: You did so once, and could not whistle for a week.
      flag:
        name: blue sandwich flag
        aliases: flag, blue flag, sandwich flag, banner
        in: anywhere
        verbs: dip, dust, whiten, cover, coat, roll, wave, plunge
        description: It is no bigger than your ear, and bears the proud device EGG AND CRESS. It is blue, but a good dusting would hide that.
        uses:
          - on: flour
            spends: flag
            gives: white-flag
            text: You plunge the flag into the flour, and draw it forth as white as innocence.
            hint: A blue flag would be a white one, were it dipped in flour.
          - on: ants
            text: They take you for a third army, of the house of Egg and Cress. The flag must first be made white.
          - on: mere
            unless: mere-sailed
            text: It is no bigger than your ear. A sail must be tall.
          - text: It is blue still, and must be dipped in something white.
      white-flag:
        aliases: flag, banner
        verbs: wave, show, raise, fly, give, plant, put, place
        description: It is the very emblem of peace, and sheds a little.
        uses:
          - on: ants
            verbs: [stop]
            sets: truce-flown
            spends: white-flag
            reveals: planted-flag
            text: You wave the white flag, and plant it between the hosts. Nine thousand warriors sit down, greatly relieved.
            hint: Wave the white flag before the ants, Sir Knight.
          - text: There is no war here, and a knight does not surrender for practice.
      planted-flag:
        name: white flag
        aliases: flag, banner
        kind: scenery
        description: The peace shall last as long as the flour does. Let none sneeze.
    decoys:
      wrapper:
        name: red toffee wrapper
        aliases: wrapper, toffee wrapper
        in: anywhere
        verbs: wave
        description: It is a mere shred, as red as wrath, and so glossy that nothing will cling to it.
        uses:
          - on: ants
            unless: truce-flown
            text: At the sight of red they fight the harder.
          - on: flour
            text: The flour slides off, and leaves it as red as ever.

  jam-named:
    kind: gate
    tricky: true
    in: jars
    before: An earwig in a friar’s hood keeps the wicket gate to the $way, and admits only true pilgrims.
    after: The wicket gate stands open, and the earwig blesses you with both ends.
    lock:
      asks: “Into which jam fell Sir Wat the Sticky?” asks the earwig. “It is written in two scraps, that lie abroad in this land.”
      opens: “Damson it was,” says the earwig, “and he was purple to the end of his days.” The gate swings wide.
      word: damson
      clue: A kind of jam
      hint: The ballad tells beside which jar he fell, and the list tells how the jars stood.
    things:
      earwig:
        aliases: friar, hood, gate, wicket, wicket gate
        is: person
        kind: scenery
        in: here
        description: He has given his life to the study of one accident. A ballad tells part of it, and a list of the jams the rest.
      ballad:
        name: scrap of ballad
        aliases: ballad, song, scrap
        in: anywhere
        description: It says “Sir Wat fell in, and ever since has had a sticky thumb. It was not in the jar of quince, but next door to the plum.”
        uses:
          - on: ants
            unless: truce-flown
            text: It is yellow with age, and no flag. They think it a challenge in verse.
      jam-list:
        name: list of jams
        aliases: list, jams
        in: anywhere
        description: It is in the hand of the Farmer’s Wife, and says “Jams, left to right. Quince, plum, damson, cherry.”
        uses:
          - on: ants
            unless: truce-flown
            text: It is purple with thumbprints, and no flag. They fight on, for the jam.
    decoys:
      label:
        name: marmalade label
        in: anywhere
        description: It says “Marmalade”. Beneath, some scholar has written “Not a jam, and no knight ever fell in it.”

  shrew-loved:
    kind: keeper
    tricky: true
    in: spices
    before: A shrew with a heart of frost sits guarding $aPrize, and will yield for nothing but LOVE.
    after: The shrew is gazing at nothing, and has begun a poem.
    withheld: “Not for gold,” says the shrew, “but only for LOVE, and none has offered me any.” Yet it is said that the Grater can make one thing of another, by rasping off its first letter.
    things:
      shrew:
        aliases: lady, heart
        is: person
        kind: scenery
        in: here
        description:
          - if: shrew-loved
            text: She has not bitten anybody for some minutes.
          - She is the Lady Without Mercy, and she wants LOVE. It might be made at the Grater, which rasps the first letter off a thing.
        replies:
          talk, kiss, comfort:
            - if: shrew-loved
              text: She sighs, and asks whether you have ever really looked at a woodlouse.
            - “Fair words!” says she. “Bring me LOVE that I can hold in my paw.”
      grater:
        name: cheese grater
        kind: fixed
        in: elsewhere
        description: It is the Tower of a Thousand Teeth. Whatever is rubbed on it loses its first letter, and becomes what is left. Thus was a PEAR once made an EAR.
        replies:
          use, climb, touch: Keep off it, Sir Knight, lest you be made an OUSE.
      clove:
        in: anywhere
        verbs: grate, rub, rasp, scrape
        description: It is a CLOVE, small and dark and fiery. Something tender is hidden in it, after the first letter.
        uses:
          - on: grater
            spends: clove
            gives: love
            text: You rub the CLOVE upon the grater until the C is worn away. What remains is LOVE, and it is warm.
            hint: Grate the first letter from CLOVE, and see what remains.
          - on: shrew
            text: “That is a CLOVE,” says she, “and one letter too long.” It must go to the Grater.
          - text: Nothing here has teeth enough to rasp a letter from it.
      love:
        name: pinch of love
        aliases: love
        verbs: give, sprinkle, show, declare, offer, lay
        description: There is not much of it, but it is true, and smells of baked apples.
        uses:
          - on: shrew
            verbs: [love, woo]
            sets: shrew-loved
            spends: love
            text: You lay your LOVE before her. Her heart thaws with a small drip, and she presses $thePrize into your paws, for what are possessions?
            hint: Bear the LOVE to the shrew, Sir Knight.
          - text: Spend it not lightly. There is a shrew who has none.
    decoys:
      rice:
        name: grain of rice
        aliases: rice, grain
        in: anywhere
        verbs: grate, rub
        description: It is RICE, and would feed a squire for a day.
        uses:
          - on: grater
            text: You stay your paw. RICE would make but ICE, and no heart was ever won with that.
          - on: shrew
            text: “That comes after the wedding,” says she.

  mere-sailed:
    kind: keeper
    tricky: true
    in: boots
    before: Before you lies the Great Mere, which is the dog’s water bowl. In its midst, upon a floating crust, you spy $aPrize.
    after: Your walnut ship rides at anchor in the dog’s water bowl.
    withheld: The water is too wide for any bridge, and too deep for a knight. But a fair draught blows. You need a hull to sit in, and a tall sail.
    things:
      mere:
        name: water bowl
        aliases: bowl, water, mere, great mere, crust, lake, dog’s bowl
        kind: scenery
        in: here
        description:
          - if: mere-sailed
            text: You are the first of your line to cross it on purpose.
          - On its cliffs is graven the dread name ROVER. It might be crossed, with a sound hull to sit in and a tall, light sail to catch the draught.
        replies:
          sail, cross, row:
            - if: mere-sailed
              text: One such voyage is enough for any ballad.
            - It is well thought of. But you must have both a hull and a sail.
          swim, drink, jump: The dog has been in it, Sir Knight, up to the ears.
      walnut:
        name: walnut shell
        aliases: walnut, shell, hull, boat, ship
        in: anywhere
        verbs: [sail, launch, float, row, make, cross, sail on, sail in, put, place]
        description: It is half a shell, smooth and sound, and would bear one mouse upon the waters.
        uses:
          - on: mere
            with: bay-leaf
            verbs: [cross, sail]
            sets: mere-sailed
            spends: [walnut, bay-leaf]
            reveals: ship
            text: You set the leaf upright in the shell, and put to sea. After many perils and eleven seconds, you come home with $thePrize.
            hint: A walnut shell for a hull and a bay leaf for a sail, and the water bowl may be crossed.
          - on: mere
            text: It floats bravely, and goes nowhere. It wants a tall sail.
          - on: bay-leaf
            text: They will make a goodly ship. Use them upon some wide, clear water.
          - text: Here is no water fit to launch it on.
      bay-leaf:
        aliases: leaf, sail
        in: anywhere
        verbs: hoist, raise, rig, sail, sail on, launch, float, set
        description: It is dry and light, and taller than you, and it catches every draught.
        uses:
          - on: mere
            with: walnut
            verbs: [sail, cross]
            sets: mere-sailed
            spends: [walnut, bay-leaf]
            reveals: ship
            text: You set the leaf upright in the shell, and put to sea. After many perils and eleven seconds, you come home with $thePrize.
            hint: A walnut shell for a hull and a bay leaf for a sail, and the water bowl may be crossed.
          - on: mere
            text: It is a noble sail, but it would not bear you. It wants a hull beneath it.
          - on: treacle
            unless: treacle-bridged
            text: It would reach but halfway, which is the worst place.
          - on: flour
            unless: truce-flown
            text: It would be but a floury leaf. The ants know a true flag when they see one.
          - on: walnut
            text: They will make a goodly ship. Use them upon some wide, clear water.
          - text: It is a sail in want of a voyage. Bear it to wide water, with a hull to set it in.
      ship:
        name: walnut ship
        aliases: ship, boat, walnut, shell, leaf, bay leaf
        kind: scenery
        description: She is named the Indomitable, and smells faintly of stew.
    decoys:
      strainer:
        name: plastic tea strainer
        aliases: tea strainer
        in: elsewhere
        verbs: sail, launch, float
        description: It has the very shape of a ship, and four hundred holes.
        uses:
          - on: mere
            unless: mere-sailed
            text: Your uncle put to sea in such a one. It was a short voyage, and straight down.

  trap-sprung:
    kind: threat
    in: cheese-dish
    after: The mousetrap stands shut at the roadside, with a pink prisoner within.
    death: The door drops. In the morning you are borne two miles in a bicycle basket, and set free in a ditch, with a kind word. No knight could survive the shame.
    things:
      trap:
        name: mousetrap
        aliases: trap, mouse trap, cage, bacon, bait
        in: here
        description: It is the Cage Perilous, and no stick nor stone deceives it. It will shut only upon the shape of a mouse, but it never asks what the mouse is made of.
        threat:
          appears: A mousetrap gapes across the way $way, and will not shut until it has a mouse, true or false. Pass, or tarry in the scent of its bacon, and you are lost. There is refuge to the $back.
          warnings:
            - The bacon calls you by name, and your feet go forward of themselves.
            - Your nose is at the very door! Send in some other mouse, Sir Knight, or withdraw to the $back.
        replies:
          attack, break, push, close, jump, climb: It has heard of all that. It will be content with a mouse, and with nothing less.
      sugar-mouse:
        aliases: mouse, pink mouse, squire
        in: elsewhere
        verbs: push, throw, give, send, slide, put, place, drop
        description: He is pink, with a tail of string, and of your very shape and size. He has never spoken, but you feel that he would do anything for you.
        uses:
          - on: trap
            verbs: [spring, trigger, fool, bait]
            sets: trap-sprung
            spends: [sugar-mouse, trap]
            reveals: shut-trap
            text: You salute the sugar mouse, and push him in. The door falls, and the trap leaps clean out of the road. He does not so much as flinch.
            hint: The trap must have a mouse, but a sugar one would serve.
          - text: He waits, pinkly, for some peril worthy of him.
        replies:
          salute: He bears it like a veteran.
          eat: What, a brother knight?
          talk: He keeps his vow of silence.
      shut-trap:
        name: mousetrap
        aliases: trap, cage, prisoner, pink prisoner, sugar mouse, mouse
        kind: scenery
        description: The sugar mouse gazes out through the bars. They shall get nothing from him.
    decoys:
      pig:
        name: marzipan pig
        aliases: marzipan
        in: elsewhere
        description: He is of about your weight, but none could take him for anything but a pig.
        uses:
          - on: trap
            text: The trap does not stir. It has bacon already.

  slug-banished:
    kind: threat
    in: sink
    after: Of the slug there remains only a silver trail, going away.
    death: The slug goes over you. It takes until Thursday. You are found unhurt, but so thoroughly glazed that they stand you in the hall as a statue.
    things:
      slug:
        name: great slug
        aliases: worm, loathly worm, horns
        is: animal
        in: here
        description: It is the Loathly Worm, and blows sink into it and are lost. But gardeners tell that it cannot abide the touch of copper.
        threat:
          appears: A great slug lies across the way $way, and dreads no metal but copper. Whoso passes it, or abides its coming, shall be overwhelmed. You may retire with honour to the $back.
          warnings:
            - The slug charges. You have leisure to observe it.
            - The slug is upon you, very nearly! Show it copper, Sir Knight, or retire to the $back.
        replies:
          attack, push, talk, scare: It will notice that in about an hour.
      penny:
        name: old penny
        aliases: coin, copper, shield
        in: anywhere
        verbs: show, raise, roll, throw, give, wave, put, place, drop, bowl
        description: It is a round shield of pure copper, and bears the head of some giantess.
        uses:
          - on: slug
            verbs: [scare, attack, repel]
            sets: slug-banished
            spends: [penny, slug]
            reveals: trail
            text: You bowl the penny at the monster. It draws in its horns and flees headlong down a crack, by degrees, and the penny rolls in after.
            hint: The slug dreads copper, and a penny is made of it.
          - on: tumbler
            unless: tumbler-raised
            text: It is metal, but has no length to heave upon.
          - text: You strike a noble attitude behind it, but nothing here fears copper.
      trail:
        name: silver trail
        aliases: slime
        kind: scenery
        description: It is the only fair thing that the Worm ever made, and it never once looked back to see.
    decoys:
      foil:
        name: twist of tin foil
        aliases: foil, tin foil
        in: anywhere
        description: It shines like the armour of a prince, and there is no copper in it at all.
        uses:
          - on: slug
            text: The slug beholds itself therein, and is encouraged.

  hen-settled:
    kind: threat
    in: stove
    after: The hen sits in a corner upon her ping-pong ball, making plans for its future.
    death: She sits on you. It is warm, and dark, and lasts one and twenty days, after which you are obliged to hatch, and to follow her about the yard.
    things:
      hen:
        name: broody hen
        aliases: chicken, bird, cockatrice
        is: animal
        in: here
        description: This is the Cockatrice, who is called Doris. She cares not for food. She yearns to sit on anything that is large and white and round.
        threat:
          appears: A broody hen bestrides the way $way, seeking an egg to sit on. Go by her, or bide here, and you shall be that egg, and there your tale ends. The way $back is safe.
          warnings:
            - The hen regards you with one eye, and then with the other. You are somewhat oval.
            - The hen turns about and lowers herself! Find her a better egg, Sir Knight, or flee $back.
        replies:
          talk, attack, scare, push, pet: She thinks it a fine sign, in an egg, to be so lively.
      ball:
        name: ping-pong ball
        aliases: ball, ping pong ball, egg
        in: elsewhere
        verbs: give, roll, throw, push, put, place, drop
        description: It is large and white and smooth, with a thin shell. No sage can say what bird laid it.
        uses:
          - on: hen
            verbs: [distract, fool]
            sets: hen-settled
            spends: [ball, hen]
            reveals: sitting-hen
            text: You roll the ball before her. She gives a low cry of love, and pursues it into a corner, and subsides on it like a tent.
            hint: The hen would sit on anything that looks more like an egg than you do.
          - on: mere
            unless: mere-sailed
            text: It floats, but it has no inside to sit in, and would roll you under.
          - text: It bounces, and you recapture it. It lacks only a mother.
      sitting-hen:
        name: hen
        aliases: chicken, bird, ball, ping-pong ball
        is: animal
        kind: scenery
        description: She has felt it bounce, and believes that it will go far.
    decoys:
      barley:
        name: barleycorn
        aliases: barley, corn
        in: anywhere
        description: It is small and brown, and any common hen would count it a feast.
        uses:
          - on: hen
            text: She will not eat. Her mind is upon higher things, and rounder.

  toby-jug:
    kind: riddle
    in: mugs
    before: A giant, who is a Toby jug, has set his great china boots across the way $way.
    after: The Toby jug has drawn in his boots, and beams upon you.
    lock:
      asks: “Ho, morsel!” booms the giant. “My head is hollow, and holds but one word. Guess it, and go by.”
      opens: “That is the very one!” says he, and draws in his boots with a sound of crockery.
    things:
      toby:
        name: Toby jug
        aliases: giant, jug, boots, china boots
        is: person
        kind: scenery
        in: here
        description: He has been about to drink his pint for ninety years, and it has made him thoughtful.

  silverfish:
    kind: riddle
    in: books
    before: A silverfish, the most learned clerk in the realm, keeps the narrow pass to the $way.
    after: The silverfish has left the pass, and is dining on an index.
    lock:
      asks: “I have this night eaten a word,” says he, “and none shall go by who cannot tell me which.”
      opens: “Even so,” says he, with a small hiccup, and glides aside.
    things:
      silverfish:
        aliases: clerk, pass, index
        is: person
        kind: scenery
        in: here
        description: He has digested all the great authors, as far as Puddings.

  spider:
    kind: riddle
    in: brooms
    before: A spider, who is an enchantress, has sealed the way $way with a web that no blade may cut.
    after: The web is looped back like a curtain, and the spider is doing her mending.
    lock:
      asks: “One word binds all these threads, little knight,” says she. “Speak it, and they part.”
      opens: The web shivers, and parts. “Come again,” says she, “when you have wings.”
    things:
      spider:
        aliases: enchantress, web, cobweb, threads, mending
        is: person
        kind: scenery
        in: here
        description: She has eight eyes, and has seen the future with six of them. It is mostly flies.
