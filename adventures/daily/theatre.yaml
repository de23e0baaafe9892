# The voice is a grand old actor’s, who calls you darling, and to whom everything is a triumph or a catastrophe.

start: stage-door
ways:
  - You may sweep $ways, darling.
  - Make your exit $ways.
  - One could flounce $ways.
replies:
  shout, sing: From the diaphragm, darling! There. They felt that in the street.
  talk: An aside, darling! But it goes better with somebody to say it to.
  listen: Nine hundred people, darling, all unwrapping the same sweet.
  jump, dance: Divine, darling. Never do it again.
  smell: Dust, hot paint and naked terror. Heaven!
  clap, applaud, cheer: One pair of hands, darling? It sounds like a moth.
  think, pray: I tried that once, darling, and it ruined the performance.
  bow, curtsey: Lower, darling. Slower. Now look astonished that they came.
  act, perform, rehearse, recite: I believed every word, darling, and I was not even listening.
  whistle: In a theatre? Go out, darling, turn round three times, and apologise to the building.
  faint, swoon, weep, cry: Not now, darling. Wait until somebody important is looking.

goals:
  last-page:
    title: Who Did It, Darling?
    summary: The murder mystery is about to begin, and nobody knows how it ends.
    intro: |
      Catastrophe, darling! We open in minutes, and not one of us has learned who did it. Only the prompter can save us, and the director has had a tantrum and flung the poor woman’s things all over the theatre.
      You are the assistant stage manager, so it is your fault. Find the last page and the spectacles, and give them to the prompter in the Prompt Corner.
    in: prompt-corner
    before: The prompter sits on her stool, gazing blindly at a book with no ending.
    things:
      prompter:
        aliases: woman, book, stool, prompt book
        is: person
        kind: scenery
        in: here
        description: The greatest whisper of her generation. She needs the last page, darling, and her spectacles to read it with.
        replies:
          talk: “Last page,” she whispers, “and spectacles.” They hear it in the gallery.
      page:
        name: last page
        article: the
        in: anywhere
        verbs: give, return
        description: It begins “So it was you all along,” and then, darling, the print goes too small for the naked eye.
        uses:
          - on: prompter
            with: spectacles
            verbs: [help]
            ends: won
            text: You hand over the page and the spectacles. She reads to the bottom, and gives a tiny, thrilling scream.
            hint: The prompter needs her last page and her spectacles, darling, in the Prompt Corner.
          - on: prompter
            text: She would take it for a sandwich, darling. Bring her spectacles too.
          - on: wind-machine
            text: Our only ending, darling? For six flakes? The prompter needs it.
          - text: That is for the prompter, darling, in the Prompt Corner.
      spectacles:
        article: some
        aliases: glasses, specs
        in: anywhere
        verbs: give, return
        description: The prompter’s, darling, and as thick as the second act.
        uses:
          - on: prompter
            with: page
            ends: won
            text: You hand over the page and the spectacles. She reads to the bottom, and gives a tiny, thrilling scream.
            hint: The prompter needs her last page and her spectacles, darling, in the Prompt Corner.
          - on: prompter
            text: And let her see that the last page is missing? It would finish her, darling. Bring both.
          - text: Those are for the prompter, darling, in the Prompt Corner.
        replies:
          wear: The world turns to soup, darling. You take them off.
    ending: It was the vicar! Nobody is more astonished than the vicar, and it is called the finest acting of the century. Eleven curtain calls, darling. You get to pull the rope for all of them.

  ghost:
    title: The Ghost Must Be Seated
    summary: No play has ever succeeded without the theatre’s ghost, and he refuses to sit down.
    intro: |
      We are doomed, darling! Our ghost has sat through every first night for two centuries, and if he misses one the roof falls in. Tonight he has drifted all over the building, and his things have dropped straight through him.
      You are the assistant stage manager, so do something. Find his ticket and his opera glasses, and give them to him in the Royal Box.
    in: royal-box
    before: The ghost hovers beside his seat, patting the places where his pockets were.
    things:
      ghost:
        aliases: seat, pockets, phantom
        is: person
        kind: scenery
        in: here
        description: The most faithful public that I ever had, darling. He will not sit without his ticket, nor stay without his opera glasses.
        replies:
          talk: “Tiiicket,” he moans. “Glaaasses.” Such vowels, darling!
      ticket:
        name: ancient ticket
        in: anywhere
        verbs: give, return, show
        description: It says “Royal Box. Admit One, or What Is Left of One.”
        uses:
          - on: ghost
            with: opera-glasses
            verbs: [help, seat]
            ends: won
            text: You present the ticket and the opera glasses. He bows, and sinks into his seat, only slightly too far.
            hint: The ghost in the Royal Box wants his ticket and his opera glasses, darling.
          - on: ghost
            text: Sit there and not see our faces? He would sooner live, darling. Bring the opera glasses too.
          - text: That is for the ghost, darling, in the Royal Box.
      opera-glasses:
        name: pair of opera glasses
        aliases: opera glasses, glasses, binoculars
        in: anywhere
        verbs: give, return
        description: Mother-of-pearl, darling, and as cold as a Monday audience.
        uses:
          - on: ghost
            with: ticket
            ends: won
            text: You present the ticket and the opera glasses. He bows, and sinks into his seat, only slightly too far.
            hint: The ghost in the Royal Box wants his ticket and his opera glasses, darling.
          - on: ghost
            text: He could not possibly sit down without his ticket, darling. He would die of shame, again.
          - text: Those are for the ghost, darling, in the Royal Box.
    ending: The curtain rises, and the roof stays on. He claps all night without making a sound, and tells me afterwards that he has not felt so alive since the funeral. A triumph, darling!

  debut:
    title: A Star Is Fetched
    summary: The butler is stuck in a revolving door, and you are going on.
    intro: |
      Horror, darling! Our butler is stuck in a revolving door across town, and the whole plot hangs on his one line. You are only the assistant stage manager, but you are the same width. You are going on.
      He leaves his props absolutely everywhere. Find the white gloves and the telegram, and take them to the chalk cross on the Stage.
    in: stage
    before: In the very middle of the stage is a chalk cross, where the butler stands.
    things:
      cross:
        name: chalk cross
        aliases: mark, chalk
        kind: scenery
        in: here
        description: Your mark, darling. Put on the gloves here, hold out the telegram, and be immortal.
      gloves:
        name: white gloves
        article: some
        in: anywhere
        verbs: wear
        description: The butler’s, darling. They do nine tenths of the acting.
        uses:
          - on: cross
            with: telegram
            verbs: [stand, stand on, step on, act, perform]
            ends: won
            text: You draw on the gloves, step on to the cross and hold out the telegram. The curtain rises.
            hint: Take the gloves and the telegram to the chalk cross on the Stage, darling.
          - on: cross
            text: And deliver what, darling? Your hands? Bring the telegram too.
          - text: Not until you are on the Stage, darling. They show every smudge.
      telegram:
        in: anywhere
        verbs: deliver, hold out, give
        description: It has your line on the back, darling. The line is “A telegram, my lady.”
        uses:
          - on: cross
            with: gloves
            ends: won
            text: You draw on the gloves, step on to the cross and hold out the telegram. The curtain rises.
            hint: Take the gloves and the telegram to the chalk cross on the Stage, darling.
          - on: cross
            text: With naked hands? People would faint, darling. Bring the white gloves too.
          - text: Save it for the Stage, darling.
    ending: “A lady, my telegram,” you say. It is the biggest laugh in the history of the building, and they write it in for good. I wept, darling. I shall never forgive you.

rooms:
  stage-door:
    name: Stage Door
    description: Here the immortals come in out of the rain, darling, and look in their pigeonholes.
    scenery:
      pigeonholes, pigeonhole, post: Mine is empty. The postman is obviously too overcome.
      rain: Overdone, darling, like all amateur work.
  prompt-corner:
    name: Prompt Corner
    description: The smallest, darkest, holiest spot in the theatre, darling, with one blue bulb.
    scenery:
      bulb, blue bulb: I have never needed this corner myself. I merely like to pause near it.
  royal-box:
    name: Royal Box
    description: Oceans of plush, darling, and the most expensive view of a pillar in the kingdom.
    scenery:
      plush: A queen once slept here, throughout my best speech.
      pillar, view: It has had some excellent notices.
  stage:
    name: Stage
    description: The boards, darling! The sacred boards! Beyond the curtain something enormous is coughing.
    scenery:
      boards: I have died on these four thousand times, often on purpose.
      curtain, audience: Never peep, darling. They can smell hope.
    replies:
      peep, peek: Never, darling. They can smell hope.
  ropes:
    name: Rope Gallery
    description: A hundred ropes soar into the gloom, darling, and every one has something frightful on the end.
    scenery:
      ropes, gloom: Touch nothing. I once leaned on one, and was hit by Venice.
  green-room:
    name: Green Room
    description: It is brown, darling. Here the greatest artists of the age lie on a sofa and hate each other.
    scenery:
      sofa, artists: Sagging, darling, and stuffed with old grudges. I speak of the sofa.
  wardrobe:
    name: Wardrobe
    description: Six centuries of frocks hang here, darling, all held together by prayer.
    scenery:
      frocks, frock, costumes: Every one has been cruelly taken in since I last wore it.
  bar:
    name: Crush Bar
    description: Scene of the most savage fighting in history, darling, every night in the interval. The chandelier has seen it all.
    scenery:
      chandelier: It has been longing to fall for years, but nobody will write it the part.
  dock:
    name: Scene Dock
    description: Whole palaces lean against the wall, darling, utterly magnificent and one inch thick.
    scenery:
      palaces, palace, wall: Never look at the back, darling. It is the same with actors.
  rehearsal:
    name: Rehearsal Room
    description: The coldest place on earth, darling. I have wooed that radiator in eleven plays.
    scenery:
      radiator: It gave me nothing, darling. Nothing. But it was never late.
  number-one:
    name: Star Dressing Room
    description: A mirror, darling, ringed with forty bulbs, each more brutally frank than the last.
    scenery:
      mirror, bulbs: It used to show a far younger man. They don’t make them as they did.
  office:
    name: Manager’s Office
    description: This is where dreams come to be added up, darling. The safe has its own armchair.
    scenery:
      safe, armchair: Our wages went in there in the spring, and have never been seen again.
  chorus-room:
    name: Chorus Room
    description: Sequins lie in drifts, darling. People have gone into them and not been found until the matinee.
    scenery:
      sequins, drifts, sequin: One never gets rid of them. My doctor found one on an X-ray.
  workshop:
    name: Carpenter’s Shop
    description: Rome was built here, darling, and in a day. The sawdust is simply ruinous to the throat.
    scenery:
      carpenter: Out, darling. He is always out. One hears distant hammering, and hopes.
      sawdust, rome: All that is left of the empire, darling. It closed on the Saturday.
  laundry:
    name: Laundry
    description: Ninety pairs of tights hang dripping in a row, darling. It is the most tragic sight in Europe.
    scenery:
      tights: Mine are the ones with the noble knees.
  props:
    name: Props Room
    description: A banquet is laid out here, darling, the most gorgeous that you ever broke a tooth on.
    scenery:
      banquet, food, ham: Plaster, darling. I will not hear a word against the ham.
    replies:
      eat: Plaster, darling, down to the last grape. Think of your teeth.
  trunks:
    name: Trunk Room
    description: Trunks rise to the ceiling, darling, each labelled with the towns that failed to understand it.
    scenery:
      trunks, trunk, labels: I was born in one, and the notices were mixed.
  wigs:
    name: Wig Room
    description: Rows of wigs wait on wooden blocks, darling. It is the most intelligent audience that I ever had.
    scenery:
      wigs, wig, blocks: I never wear one. This is all my own, darling. I have the receipt.
  band-room:
    name: Band Room
    description: The orchestra lives here, darling, like wolves. A tuba has been left out with soup in it.
    scenery:
      tuba, soup: Oxtail, darling. It gives the low notes a heartbreaking richness.
    replies:
      play, blow: Not with the soup in, darling. It goes all over the violas.
  paint-shop:
    name: Paint Shop
    description: Three sunsets are drying here, darling, each infinitely better than the real thing.
    scenery:
      sunsets, sunset: Nature has the ideas, darling, but she has no idea how to finish.

puzzles:
  forest-flown:
    kind: gate
    in: ropes
    before: A canvas forest has come down across the way $way. Its cord runs over a pulley to an empty hook.
    after: The canvas forest hangs high overhead, and a sandbag rests on the floor, exhausted.
    refusal: There is no way through the woods, darling! The canvas will only rise if something truly heavy hangs on that hook.
    things:
      forest:
        name: canvas forest
        aliases: canvas, hook, empty hook, cord, pulley, woods, backcloth
        kind: scenery
        in: here
        description:
          - if: forest-flown
            text: It has gone up in the world, darling, and will not know us now.
          - When the hook goes down, darling, the forest goes up. It only wants a great dead weight, and I am busy.
        replies:
          pull, lift, push, climb:
            - if: forest-flown
              text: Leave it up there, darling. It is happy.
            - It would drop on you the moment that you let go, darling. Hang something heavy on the hook.
      sandbag:
        aliases: sand, bag
        in: elsewhere
        verbs: hang, attach, hook, heave, put, place
        description: Monstrously heavy, darling, with a loop on top and no conversation. I have been married to less.
        uses:
          - on: forest
            verbs: [raise, lift, weight, weigh, hang, heave]
            sets: forest-flown
            spends: sandbag
            reveals: hung-sandbag
            text: You heave the sandbag on to the hook. Down it sinks, and up goes the entire forest, squirrels and all. Bravo!
            hint: The hook by the canvas forest is crying out for something heavy, darling.
          - text: Not here, darling. It longs to be hung on something.
      hung-sandbag:
        name: sandbag
        aliases: sand, bag
        kind: scenery
        description: It is holding up the whole production, darling. Leave it be.
    decoys:
      anvil:
        name: enormous anvil
        in: elsewhere
        verbs: hang, attach
        description: It says “TEN TONS”, darling, and it is made of cork. Draughts move it about.
        uses:
          - on: forest
            unless: forest-flown
            text: It gives a shattering performance of heaviness, darling, but the hook is not fooled.

  death-applauded:
    kind: gate
    in: green-room
    before: Old Sir Lionel is rehearsing his death across the doorway to the $way. He began at lunch.
    after: Sir Lionel stands well clear of the doorway, bowing and bowing.
    refusal: Step over Sir Lionel? In his big scene? He will go on dying, darling, until he hears a whole house applauding.
    things:
      lionel:
        name: Sir Lionel
        article: none
        aliases: lionel, actor, old actor, man, doorway, death
        is: person
        kind: scenery
        in: here
        description:
          - if: death-applauded
            text: He thinks that it was his best house for years, darling. Never tell him that it was peas.
          - His eyes are shut, darling, but his ears are out on stalks. He will only get up for the sound of a thousand people clapping.
        replies:
          clap, applaud, cheer, praise:
            - if: death-applauded
              text: Don’t, darling. He will do an encore.
            - One pair of hands? He takes it for a moth, darling. It must sound like thousands.
          talk, wake, push, pull:
            - if: death-applauded
              text: “Too kind,” he murmurs. “Too, too kind.”
            - “I die!” he says, and starts again from the top.
      rain-tub:
        name: tub of dried peas
        aliases: tub, peas, dried peas, pea
        in: elsewhere
        verbs: shake, rattle, tilt, tip, play, give
        description: We shake it for rain, darling. It makes a vast pattering roar, exactly like a full house at the end of a triumph.
        uses:
          - on: lionel
            verbs: [applaud, clap, cheer, wake, shake, rattle]
            sets: death-applauded
            spends: rain-tub
            text: You shake the tub until it flies to bits. An ovation! Sir Lionel expires at once, springs up and steps aside to take his bow.
            hint: Sir Lionel has his eyes shut, darling. Anything that sounds like applause would do.
          - text: A thunderous ovation, darling, and nobody here has earned it.
    decoys:
      whoopee:
        name: whoopee cushion
        aliases: cushion
        in: anywhere
        verbs: squeeze, press, blow
        description: It has only the one speech, darling, but it has never failed.
        uses:
          - on: lionel
            unless: death-applauded
            text: He has had that review before, darling. It only makes him die more slowly.

  horse-completed:
    kind: gate
    in: wardrobe
    before: The front half of the pantomime horse is sulking in the doorway to the $way, with nothing behind him.
    after: The front half of the pantomime horse is parked in a corner, with his hind legs pinned on.
    refusal: He will not stir a hoof, darling, until somebody dresses up as the rest of him. One does see his point.
    things:
      horse:
        name: pantomime horse
        aliases: front half, front, doorway, head
        is: person
        kind: scenery
        in: here
        description:
          - if: horse-completed
            text: He says that you are the best hind legs he has ever worked with. Treasure it, darling.
          - Dappled, darling, and devastated. His partner has left him for a cow, and he cannot move until somebody is wearing his other half.
        replies:
          talk, push, pull, pet, ride:
            - if: horse-completed
              text: He tosses his mane, darling. He is resting.
            - “I am not all here,” he says, through the nostrils.
      hind-legs:
        name: pair of dappled trousers
        aliases: trousers, hind legs, tail, hooves, back half, costume
        in: elsewhere
        verbs: [wear, give, attach, get in, get into, climb into, dress, dress up]
        description: They have hooves at the bottom, darling, and a tail at the back. Many a great career has begun in them, bent double.
        uses:
          - on: horse
            verbs: [join, help, complete]
            sets: horse-completed
            spends: hind-legs
            reveals: pinned-legs
            text: You climb into the trousers and take hold. Together you canter to a corner, where you slip out and leave them pinned to him. Sublime, darling!
            hint: Somebody must wear the back half of that horse, darling, and it will not be me.
          - text: Not by yourself, darling. Half an animal is simply vulgar.
      pinned-legs:
        name: hind legs
        article: some
        aliases: trousers, tail, back half
        kind: scenery
        description: Quite empty, darling, and still giving a lovely performance.
    decoys:
      carrot:
        name: wax carrot
        in: anywhere
        description: It has been in every banquet since the old king, darling, and has never once been off.
        uses:
          - on: horse
            unless: horse-completed
            text: “And where would it go?” he asks bitterly. He wants his other half, darling.

  critic-refilled:
    kind: keeper
    in: bar
    before: The critic sits in a corner, shaking a dry pen. He has seized $aPrize as evidence against us.
    after: The critic is scribbling away in a corner, and his notebook is smoking slightly.
    withheld: “Mine,” says the critic, “unless you can fill my pen.” He never uses ink, darling. He writes with the sourest thing that he can get.
    things:
      critic:
        aliases: pen, dry pen, notebook, man
        is: person
        kind: scenery
        in: here
        description:
          - if: critic-refilled
            text: He has just called me “adequate”, darling. I may never walk again.
          - A viper, darling, in galoshes. His pen has run dry, and he will fill it with nothing but the sharpest, sourest liquid.
        replies:
          talk, flatter, praise:
            - if: critic-refilled
              text: He writes down what you say, darling, and gives it one star.
            - “Bring me something sour for my pen,” he says, “and we might do a swap.”
      vinegar:
        name: bottle of vinegar
        aliases: vinegar, bottle
        in: anywhere
        verbs: give, pour, swap, fill
        description: From somebody’s chips. One drop, darling, and your whole face exits by the mouth.
        uses:
          - on: critic
            verbs: [fill, refill]
            sets: critic-refilled
            spends: vinegar
            text: He drains the vinegar into his pen. “A little mild,” he says, but he drops $thePrize into your hand. Monster!
            hint: The critic writes with something sour, darling, and has run out.
          - text: Don’t splash it about, darling. Somebody sour will want it.
        replies:
          drink: And pickle that glorious instrument? Never!
    decoys:
      ink:
        name: pot of violet ink
        aliases: ink, violet ink, pot
        in: anywhere
        verbs: pour
        description: Scented, darling, and sweet as a kiss. I write all my fan letters with it, and am thrilled when they arrive.
        uses:
          - on: critic
            unless: critic-refilled
            text: He recoils at the sight, darling. With that in his pen he might say something nice.
          - on: soprano
            text: Violet spots, darling? She would think you artistic. Measles are red.

  beanstalk-popped:
    kind: keeper
    in: dock
    before: Some fiend has left $aPrize at the top of the rubber beanstalk, which is blown up to twenty feet.
    after: The rubber beanstalk lies flat on the floor, darling, like me after a matinee.
    withheld: Twenty feet up, darling, and far too wobbly to climb! But that beanstalk is nothing but air. One sharp jab would end its career.
    things:
      beanstalk:
        name: rubber beanstalk
        aliases: stalk, rubber, bean stalk
        kind: scenery
        in: here
        description:
          - if: beanstalk-popped
            text: It will be patched by Christmas, darling. We all are.
          - Tall, green and full of air, darling, like so many leading men. It lives in terror of anything with a point.
        replies:
          climb, shake, push, pull:
            - if: beanstalk-popped
              text: Let it lie, darling. It has suffered.
            - It wobbles, darling, and bounces you off. Let the air out of it.
      hatpin:
        aliases: pin, hat pin
        in: anywhere
        verbs: stick, jab, poke, prick
        description: Three inches of the sharpest steel, darling. Dame Honoria used it on anybody who stood in her light.
        uses:
          - on: beanstalk
            verbs: [pop, prick, burst, puncture, deflate, pierce, stab, jab, poke]
            sets: beanstalk-popped
            spends: hatpin
            text: You jab, and the pin is blown clean out of sight. The beanstalk swoons, with the rudest noise in English drama, and presses $thePrize into your hand with its dying breath.
            hint: That beanstalk is a balloon, darling, whatever it may tell you.
          - on: honoria
            unless: dame-lit
            text: She is corseted like a battleship, darling. Only a better light will move her.
          - on: lionel
            unless: death-applauded
            text: He would only put it in the scene, darling. Nothing gets him up but applause.
          - text: Tempting, darling, but save it for something that is really full of air.
    decoys:
      axe:
        name: foam axe
        aliases: ax
        in: elsewhere
        verbs: chop, swing
        description: I have been beheaded with it nightly, darling. It is like being kissed by a sponge cake.
        uses:
          - on: beanstalk
            unless: beanstalk-popped
            verbs: [chop, cut]
            text: It bounces off, darling. There is no point to it anywhere.
          - on: script
            text: Many have tried to cut it by hand, darling, and with sharper things. It takes a machine.

  dame-lit:
    kind: keeper
    in: rehearsal
    before: Dame Honoria is standing on $aPrize, darling, because that is where the light is best.
    after: Dame Honoria is basking in a far corner, darling, in a small circle of glory.
    withheld: Ask a Dame to lift her foot? She has never moved in her life, darling, except into a better light.
    things:
      honoria:
        name: Dame Honoria
        article: none
        aliases: honoria, dame, actress, woman, lady, foot, corner, floor
        is: person
        kind: scenery
        in: here
        description:
          - if: dame-lit
            text: Radiant, darling. We shall have her dusted on Fridays.
          - Half actress, darling, and half moth. Shine a bright beam anywhere in the room, and she will be in it before it lands.
        replies:
          talk:
            - if: dame-lit
              text: “You are casting a shadow,” she says. “On me.”
            - “I go where the light is,” she says. “Have you anything brighter?”
          push, pull, lift, move:
            - if: dame-lit
              text: Out of her light, darling? People have been buried for less.
            - Three directors have tried, darling. Tempt her away with a brighter light.
      spotlight:
        name: baby spotlight
        aliases: spot light, light, lamp, beam
        in: anywhere
        verbs: [shine, aim, point, turn on, switch on, light, give, put, place, drop, put down]
        description: It runs on batteries, darling, and throws a dazzling circle just big enough for one ego.
        uses:
          - on: honoria
            verbs: [light, shine, aim, point, lure, tempt, distract]
            sets: dame-lit
            spends: spotlight
            reveals: lit-spotlight
            text: You put down the spotlight, and aim it at a far corner. She is there, darling, in profile, without appearing to walk. You scoop up $thePrize.
            hint: Dame Honoria will go wherever that spotlight shines, darling.
          - text: Ah! Warmth! No, switch it off, darling. Save it for somebody who needs moving.
      lit-spotlight:
        name: baby spotlight
        aliases: spot light, light, lamp, beam, circle
        kind: scenery
        description: Leave it burning, darling. She would only come after it.
    decoys:
      bouquet:
        aliases: flowers, roses
        in: elsewhere
        verbs: give, throw
        description: Two dozen silk roses, darling. They have been a complete surprise to every leading lady since the war.
        uses:
          - on: honoria
            unless: dame-lit
            text: She would only curtsey, darling, on the very same spot. Flowers come to her. It is light that she goes to.

  penguins-snowed:
    kind: gate
    tricky: true
    in: laundry
    before: Twelve performing penguins are on strike in the doorway to the $way. They were promised snow.
    after: The penguins are tobogganing about in the paper snow, well away from the door.
    refusal: Cross a picket line, darling? With those beaks? They will not budge without snow. We make ours from heaps of white paper, chopped very small.
    things:
      penguins:
        article: some
        aliases: penguin, birds, doorway, picket, strike
        is: animal
        kind: scenery
        in: here
        description:
          - if: penguins-snowed
            text: The best-dressed company in England, darling, and the only one that enjoyed the play.
          - It is in their contract, darling. Stage snow will do, but that takes hundreds of white pages, and a machine to chop them up.
        replies:
          talk, push, scare, pet: They refer you to their agent, darling, who is a walrus.
      wind-machine:
        aliases: machine, fan, blades
        kind: fixed
        in: elsewhere
        description: It goes wherever it is least wanted, darling. Whatever is fed to those blades comes out in tiny flakes. I lost a beloved scarf.
        replies:
          use, turn, start: It is running already, darling, and ravenous. It wants something thick and worthless to chop up.
      script:
        name: dreadful script
        aliases: play, pages, paper, manuscript
        in: elsewhere
        verbs: feed, shred, chop, cut, give, throw
        description: Nine hundred pages of the whitest paper, darling, and no part for me. It deserves to be chopped to bits.
        uses:
          - on: wind-machine
            verbs: [feed, chop, shred]
            spends: script
            gives: snow
            text: You feed in all five acts, and gather up a blizzard. It is the first time that the play has moved me, darling.
            hint: The wind machine would chop that script into something very like snow.
          - on: penguins
            text: In one lump, darling, that is an avalanche. Find a machine to chop it into flakes.
          - on: forest
            unless: forest-flown
            text: Heavy going, darling, but not heavy enough, and there is nothing to hang it by.
          - text: It needs cutting, darling, but by machine.
        replies:
          tear, rip: By hand? It would take until Easter, darling. That is work for a machine.
      snow:
        name: armful of paper snow
        aliases: snow, paper snow, flakes, paper, blizzard
        verbs: throw, scatter, sprinkle, give, fling, put, place, drop
        description: Exquisite, darling. Here and there a flake says “alas”.
        uses:
          - on: penguins
            verbs: [fling, throw]
            sets: penguins-snowed
            spends: snow
            reveals: fallen-snow
            text: You fling up the snow. Twelve little faces lift, twelve little hearts break, and the strike is over.
            hint: Give the penguins their snow, darling.
          - text: Not here, darling. It is promised to some penguins.
      fallen-snow:
        name: paper snow
        article: some
        aliases: snow, flakes
        kind: scenery
        description: Deep, crisp and uneven, darling, just like the plot.
    decoys:
      confetti:
        name: pinch of pink confetti
        aliases: confetti, pink confetti
        in: anywhere
        verbs: throw, scatter, sprinkle
        description: All that remains of my fourth wedding, darling. It is violently pink.
        uses:
          - on: penguins
            unless: penguins-snowed
            text: Pink? They have seen snow, darling. It is white, and there is a great deal of it.
          - on: soprano
            text: It won’t stick, darling. You look married, and she is not afraid of that.

  carpenters-wife:
    kind: gate
    tricky: true
    in: workshop
    before: The carpenter has locked the iron door to the $way, the brute.
    after: The iron door stands open, darling, and love has conquered all.
    lock:
      asks: Its padlock has dials of letters, set to the name of the carpenter’s wife. He never speaks of his marriage, darling, but he leaves the evidence all over the theatre. Look for a card and a report.
      opens: The padlock sighs, and the iron door swings open. Dear Edna! She still ducks.
      word: edna
      clue: A woman’s name
      hint: The valentine says what he dropped on her, darling, and the accident report says who was under it.
    things:
      iron-door:
        aliases: door, padlock, dials, lock
        kind: scenery
        in: here
        description:
          - if: workshop-unlocked
            text: The only door that he ever built that opens, darling.
          - It opens to the name of the carpenter’s wife. They met by accident, darling, and he sends her a card every February.
      valentine:
        name: valentine card
        aliases: valentine, card
        in: anywhere
        description: It says “To my wife, from your loving carpenter. I bless the day that I dropped the anchor on you.” No name, darling. Men!
      report:
        name: accident report
        in: anywhere
        description: A green slip, darling, and a masterpiece. “Carpenter dropped the sun on Iris, the anchor on Edna, and the Alps on Maud.”
    decoys:
      photograph:
        name: signed photograph
        aliases: photo, picture
        in: anywhere
        description: It says “To the carpenter, from Rita. Thank you for missing me.” So he never dropped a thing on her, darling.

  custard-ladled:
    kind: keeper
    tricky: true
    in: props
    before: Far out in a vat of custard floats a pie dish, bearing $aPrize. The Good Fairy leans on the rim, off duty.
    after: The Good Fairy is doing her nails beside the vat of custard.
    withheld: Hopelessly out of reach, darling! Only a LADLE would do, and the theatre never bought one. But the Fairy can turn a thing into another that rhymes with it.
    things:
      vat:
        name: vat of custard
        aliases: custard, dish, pie dish, rim
        kind: scenery
        in: here
        description:
          - if: custard-ladled
            text: Four hundred gallons, darling, and every drop will end up on me.
          - if: ladle-made
            text: The Fairy has done her part, darling. That long ladle would just reach the dish.
          - Nothing but a long LADLE would reach that dish, darling. The Fairy could make one, out of something that rhymes with it.
        replies:
          eat, drink, swim, climb, push: We lost a Demon King that way, darling.
      fairy:
        name: Good Fairy
        article: the
        aliases: woman, wand, nails
        is: person
        kind: scenery
        in: here
        description:
          - if: ladle-made
            text: One miracle a day, darling. It is in her contract.
          - Forty years in pantomime, darling, and it has got into her wand. Hand her a thing, and she can turn it into another that rhymes with it.
        replies:
          talk:
            - if: ladle-made
              text: “I’ve done my bit, I’ve waved my stick. Now hop it, dear, and make it quick.”
            - “A LADLE, dear? I’ve just got time. Hand over something with that rhyme.”
      cradle:
        name: doll’s cradle
        aliases: cradle
        in: anywhere
        verbs: give, show, rhyme, change, transform, turn
        description: A tiny CRADLE, darling. I made my first appearance in one, and was thought too old.
        uses:
          - on: fairy
            sets: ladle-made
            spends: cradle
            gives: ladle
            text: “A tap, a twinkle, and this CRADLE, for want of choice, becomes a LADLE.” And so it does, darling, six feet long!
            hint: Say CRADLE aloud, darling, and then give it to the Fairy.
          - on: vat
            text: It is only a CRADLE, darling. But how nearly it sounds right! Try it on the Fairy.
          - text: You rock it, darling. Heartbreaking, but it gets us nowhere.
      ladle:
        name: long ladle
        verbs: dip, scoop, fish
        description: Six feet long, darling, and it still rocks a little.
        uses:
          - on: vat
            verbs: [scoop, reach, stir, ladle, dip]
            sets: custard-ladled
            spends: ladle
            text: You ladle the dish ashore and rescue $thePrize, without a spot. The ladle goes down with all hands. What a scene, darling!
            hint: That ladle was born for the custard, darling.
          - text: There is nothing here to ladle, darling. Think of the custard!
    decoys:
      moon:
        name: cardboard moon
        in: elsewhere
        description: A MOON, darling. I have sworn undying love by it to nineteen different people.
        uses:
          - on: fairy
            unless: ladle-made
            text: “A MOON would make a SPOON, it’s true, but that is far too short for you.”
          - on: vat
            unless: custard-ladled
            text: It would only go soggy, darling. Nothing but a LADLE will do.
          - on: honoria
            unless: dame-lit
            text: The right idea, darling, but cardboard does not shine. She wants a real beam.

  dummy-buttoned:
    kind: keeper
    tricky: true
    in: trunks
    before: A ventriloquist’s dummy is hugging $aPrize, and demanding “a glue gutton”.
    after: The ventriloquist’s dummy sits admiring himself, done up to the neck.
    withheld: “Gring me a glue gutton, or no gargain!” He talks without moving his lips, darling, so every B comes out as a G.
    things:
      dummy:
        name: ventriloquist’s dummy
        aliases: puppet, blazer, glazer, jacket
        is: person
        kind: scenery
        in: here
        description:
          - if: dummy-buttoned
            text: Wooden, darling, but I have played opposite worse.
          - He went solo years ago, darling, but every B that he says still comes out as a G. His “glazer” is hanging open.
        replies:
          talk:
            - if: dummy-buttoned
              text: “Geautiful,” he says. “Gless you.”
            - “A glue gutton! For my glazer! It’s not a gig thing to ask.”
      button:
        name: blue button
        aliases: gutton, glue gutton
        in: anywhere
        verbs: give, show, swap, attach, sew, fasten
        description: Blue, darling. The bluest that I ever saw, and I have done February at the seaside.
        uses:
          - on: dummy
            verbs: [button, fasten, fix, mend]
            sets: dummy-buttoned
            spends: button
            text: “Grilliant!” He snaps the blue button on to his blazer, and hands you $thePrize. Such diction, darling!
            hint: Change each G in “glue gutton” to a B, darling.
          - text: Keep it, darling. Somebody is sure to ask for it, however badly.
    decoys:
      glue:
        name: tube of glue
        aliases: glue, tube
        in: anywhere
        description: For beards, darling. It holds like a tiger until the love scene.
        uses:
          - on: dummy
            unless: dummy-buttoned
            text: He sees the tube, darling. “Not glue, you glockhead! GLUE! Like the sky!”

  soprano-routed:
    kind: threat
    in: number-one
    after: Nothing remains of the soprano, darling, but a strong smell of gargle.
    death: She hits the top C. You shiver, ring like a wine glass, and are swept up into an envelope. It was the loveliest exit that I ever saw, darling.
    things:
      soprano:
        aliases: singer, diva, woman, lady, face
        is: person
        in: here
        description: She fears nothing on earth, darling, except catching something. She once left a country because a child in it had spots.
        threat:
          appears: The soprano bars the way $way, climbing to a top C that will shatter you if you pass or stay. She has an absolute horror of measles. Your one safe exit is $back, darling!
          warnings:
            - She reaches A, darling, and your fillings begin to hum.
            - B! Look infectious this instant, darling, or flee $back!
        replies:
          talk, scare, attack, push: She has not noticed another person in years, darling, unless they looked infectious.
          cough, sneeze: She falters, darling! But she must see spots before she will believe it.
      greasepaint:
        name: stick of red greasepaint
        aliases:
          [greasepaint, paint, makeup, make-up, spots, spot, dots, red spots, red dots, measles]
        in: anywhere
        verbs: wear, apply, dab, draw, paint, rub
        description: A mere stub, darling. There is not enough for rosy cheeks, but you could wear it as a faceful of little red dots.
        uses:
          - on: soprano
            verbs: [scare, fool, paint, draw, dab]
            sets: soprano-routed
            spends: [greasepaint, soprano]
            reveals: gargle
            text: You use the whole stub on a faceful of spots, and give one small, brave cough. She is in a taxi before you have wiped them off. Genius, darling!
            hint: Paint yourself some measles, darling, where the soprano can see them.
          - text: Save it, darling, for somebody who would be really horrified by spots.
      gargle:
        name: smell of gargle
        aliases: gargle, smell
        kind: scenery
        description: Lemon, darling, with top notes of panic.
    decoys:
      earplugs:
        article: some
        aliases: plugs, ear plugs
        in: anywhere
        verbs: wear
        description: I wear them for other people’s speeches, darling. They are useless against anything louder.
        uses:
          - on: soprano
            text: Against that voice, darling? It goes in through the knees.
          - on: chorus
            text: Two plugs, darling, among forty ears? Give them a slower beat.
          - text: And miss what I am saying? Never, darling.

  manager-billed:
    kind: threat
    in: office
    after: The manager has vanished, darling, leaving only a hat, still spinning.
    death: You sign. It is a ninety-year tour of small piers, playing a rock. We shall speak of you often, darling, and get your name wrong.
    things:
      manager:
        aliases: man, contract, boss
        is: person
        in: here
        description: That contract has swallowed whole families, darling. But he has never been known to stay in a room where he was asked for money.
        threat:
          appears: The manager looms in the way $way with a contract, and to pass or linger is to sign your life away. He dreads nothing but being asked to pay. Safety lies $back, darling!
          warnings:
            - He smiles, darling. It has more teeth than it needs.
            - He is unrolling the small print! Make him pay for something, darling, or fly $back!
        replies:
          talk: Mere words, darling? He only fears a demand for money when it is in writing.
          sign, attack, push: No, darling, no! That is how he got the conjuror.
      bill:
        name: unpaid bill
        aliases: invoice, demand
        in: anywhere
        verbs: give, show, present, wave
        description: A final demand, darling, on scarlet paper, for eleven years of interval ices. It is addressed to the person in charge.
        uses:
          - on: manager
            verbs: [scare, bill, charge, present]
            sets: manager-billed
            spends: [bill, manager]
            reveals: hat
            text: You present the bill. He turns grey, says that he is not in, and suddenly it is true. The bill is sucked away in the draught.
            hint: The manager would run a mile from a bill, darling.
          - text: Don’t wave it at me, darling! It is for the management.
      hat:
        kind: scenery
        description: Leave it, darling. It isn’t paid for.
    decoys:
      stage-money:
        name: wad of stage money
        aliases: money, wad, stage money, cash
        in: anywhere
        description: A million pounds, darling, in six purple notes from the Bank of Fairyland.
        uses:
          - on: manager
            verbs: [pay]
            text: Offer him money? It only excites him, darling. You must ask him for some.

  chorus-lulled:
    kind: threat
    in: chorus-room
    after: The chorus line is fast asleep against the wall, in perfect unison.
    death: You are kicked from one end of the line to the other, and out through a skylight, strictly in time. They are keeping it in, darling.
    things:
      chorus:
        name: chorus line
        aliases: dancers, dancer, line, legs, girls
        is: person
        in: here
        description: They can’t help it, darling. They follow whatever beat they hear, and the last one was a cancan. A slow, steady tick would be a mercy.
        threat:
          appears: A runaway chorus line is high-kicking across the way $way, and nothing but a slower beat will stop it. Pass or dawdle, darling, and you perish! You are only safe to the $back.
          warnings:
            - Forty legs advance, darling, and twenty smiles.
            - That one parted your hair! Slow them down, darling, or run $back!
        replies:
          talk, stop, push, attack, clap: Useless, darling! You are far too flustered to keep a slow beat. It would take clockwork.
      metronome:
        in: anywhere
        verbs: [start, turn on, wind, wind up, set, play, give, put, place, drop]
        description: A pocket one, darling, jammed at its very slowest. Tick, it goes. One has lunch. Tock.
        uses:
          - on: chorus
            verbs: [slow, slow down, stop, calm, start, wind]
            sets: chorus-lulled
            spends: [metronome, chorus]
            reveals: sleeping-chorus
            text: You start the metronome. The kicks sink to a wade, and then to a yawn. The dancers topple against the wall, and one of them takes the metronome for a pillow.
            hint: The chorus will follow any beat, darling, however slow.
          - text: Tick. No, darling, I can’t bear the suspense. Keep it for somebody who is going too fast.
      sleeping-chorus:
        name: chorus line
        aliases: chorus, dancers, dancer, line, girls
        is: person
        kind: scenery
        description: Angels, darling. Every eighth bar, they all turn over.
    decoys:
      castanets:
        article: some
        in: anywhere
        verbs: play, click, shake
        description: They have two speeds, darling, which are frantic and worse.
        uses:
          - on: chorus
            text: One click, and they would speed up! Put them away, darling, I implore you.
          - on: lionel
            unless: death-applauded
            text: That is two people clapping, darling, with wooden hands. He is waiting for a thousand.

  bishop-prompted:
    kind: riddle
    in: band-room
    before: An actor dressed as a bishop is frozen in the doorway to the $way. He has forgotten his line, darling. It is too ghastly.
    after: The bishop paces about, well clear of the door, saying his one word over and over.
    lock:
      asks: “It’s only one word,” he whimpers, “and I can’t move until I have it. Prompt me!”
      opens: “Of course!” he booms, and sweeps out of your way. You have saved a career, darling, such as it is.
    things:
      bishop:
        aliases: actor, man, doorway
        is: person
        kind: scenery
        in: here
        description: Six weeks of rehearsal, darling, for one word. And he asked to have it shortened.

  mind-read:
    kind: riddle
    in: wigs
    before: The Great Cranium, mind reader, stands blindfolded against the door to the $way, in the most appalling trance.
    after: The Great Cranium is lying down, darling, and the door is free.
    lock:
      asks: “I have read a word in somebody’s mind,” he groans, “and it is stuck! Name it, and release me!”
      opens: “It is out!” he cries, and slides away from the door. He says that he knew you would say that.
    things:
      cranium:
        name: Great Cranium
        article: the
        aliases: mind reader, reader, man, door, blindfold
        is: person
        kind: scenery
        in: here
        description: He read my mind once, darling. He said that it was all about me, but beautifully bound.

  child-star:
    kind: riddle
    in: paint-shop
    before: Our child star has planted herself in the doorway to the $way. Show no fear, darling.
    after: The child star has left the doorway, and is having her agent sacked.
    lock:
      asks: “Guess my word,” she says, dimpling horribly, “or I shall stand here for ever and ever.”
      opens: “You cheated,” she says, and stamps aside. The bravest thing that I ever saw, darling!
    things:
      child:
        name: child star
        aliases: star, girl, doorway
        is: person
        kind: scenery
        in: here
        description: Ringlets, darling, and a heart of granite. She has been seven for eleven years.
