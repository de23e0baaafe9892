# The voice is a pompous Edwardian expedition journal, in which nothing is ever worse than tiresome.

start: shaft
ways:
  - The Expedition may proceed $ways.
  - Your survey indicates a route $ways.
  - It is open to you to press on $ways.
replies:
  shout, sing: You give them a verse of the school song. A little of the ceiling comes down, as it did at school.
  listen: Somewhere a mechanism is trying to remember what it was for.
  smell: Thirty centuries without an open window. You have known clubs like it.
  jump, dance: You have not done so since the Coronation, and it was remarked upon then.
  dig: You have a diploma in digging, and have never found it necessary to do any.
  think, pray: You reflect that a close examination of things has seldom failed you.
  bow, salute: You incline the head eleven degrees, as for a rural dean.
  excavate, survey: You take a general view, and leave the details to posterity.
  translate, decipher: You have only to examine a thing, and the sense comes to you, or one very like it.

goals:
  boat:
    title: The Queen Is Kept Waiting
    summary: A queen’s boat to the next world is three thousand years late in sailing.
    intro: |
      Tuesday. You discover the lost tomb, by falling into it. Your baggage arrives separately, over a wide area.
      It appears that the Queen cannot sail for the next world, an earthquake having shaken two pieces off her model boat and sent them skittering about the premises. One does not keep a lady waiting.
      You resolve to find the ivory oar and the linen sail, and fit them to the boat in the Hall of the River.
    in: river
    before: The Queen’s model boat stands ready on its trestles, going nowhere.
    things:
      model-boat:
        aliases: boat, mast, trestles, crew, ship
        kind: scenery
        in: here
        description: It wants a sail for the mast and an oar to steer by. The little wooden crew are bearing it very well.
      oar:
        name: ivory oar
        in: anywhere
        verbs: fit, return, replace, put, place, drop, ship, rig, steer
        description: A steering oar, the length of a pencil. You rowed for your college with something similar, to judge by the results.
        uses:
          - on: model-boat
            with: sail
            verbs: [fix, rig, launch, fit, sail, steer, row, hoist]
            ends: won
            text: You ship the oar, hoist the sail, and step back with your hat off.
            hint: The boat in the Hall of the River wants both oar and sail.
          - on: model-boat
            text: It would steer her nicely, were she moving. The sail must be brought as well.
      sail:
        name: linen sail
        in: anywhere
        verbs: fit, hoist, return, replace, put, place, drop, rig, raise
        description: Four inches square, and beautifully hemmed. You could not get the work done nowadays.
        uses:
          - on: model-boat
            with: oar
            verbs: [fix, rig, launch, fit, sail, steer, row, hoist]
            ends: won
            text: You ship the oar, hoist the sail, and step back with your hat off.
            hint: The boat in the Hall of the River wants both oar and sail.
          - on: model-boat
            text: You will not send a queen to sea with no means of steering. The oar must be brought as well.
          - on: darts
            unless: darts-weathered
            text: It would keep the darts off one ear.
          - on: scales
            unless: heart-weighed
            text: The hem tells against it, and you take it back. It must be something that is chiefly air.
    ending: There is no wind, but the sail fills. The boat slips away up the painted river, and at the bend somebody very small lifts a hand. You record in the journal that the dust is troublesome to the eyes.

  wages:
    title: An Outstanding Account
    summary: Nobody has maintained the tomb, because nobody ever paid the builders.
    intro: |
      Thursday. You enter the tomb through the roof, somewhat ahead of your baggage, which bursts.
      The state of the traps is soon explained. The builders were never paid. Their wages were sent, but the messenger took the corridors at a run, and dropped things. You have never in your life left a tradesman waiting above a year.
      You resolve to find the purse of silver and the tally stick, and settle up at the pay table in the Builders’ Chapel.
    in: chapel
    before: A stone foreman sits at the pay table, with the look of one who has heard that it is in the post.
    things:
      pay-table:
        aliases: table, foreman, stone foreman, builders, statue
        kind: scenery
        in: here
        description: The table has one hollow for the money, and another for the tally that shows what is owed. The foreman will not have one without the other.
        replies:
          talk: The foreman has heard it all before. He will attend to the silver and the tally, and to nothing else.
      purse:
        name: purse of silver
        aliases: purse, silver, money, wages
        in: anywhere
        verbs: pay, give, put, place, drop, lay, settle, count
        description: It is not yours. You find that this settles the matter, and wonder that so few of your colleagues do.
        uses:
          - on: pay-table
            with: tally
            verbs: [pay, settle]
            ends: won
            text: You lay down the tally, count out the silver against it, and add a shilling for the delay.
            hint: The silver and the tally stick belong on the pay table in the Builders’ Chapel.
          - on: pay-table
            text: Without the tally stick there is no knowing who gets what. You will not be the cause of unpleasantness.
          - on: cobra
            text: It is the builders’, and was made before kings thought of putting their heads on it.
      tally:
        name: tally stick
        aliases: tally
        in: anywhere
        verbs: give, put, place, drop, lay, settle
        description: A finger’s length of wood, with a notch for each year’s work. The last few are cut rather deeply.
        uses:
          - on: pay-table
            with: purse
            verbs: [pay, settle]
            ends: won
            text: You lay down the tally, count out the silver against it, and add a shilling for the delay.
            hint: The silver and the tally stick belong on the pay table in the Builders’ Chapel.
          - on: pay-table
            text: The foreman knows perfectly well what he is owed. It is the purse of silver that he would like to see.
          - on: sphinx
            unless: nose-restored
            text: The length is right, but it is quite straight, and has notches.
    ending: A long sigh goes through the tomb, and then, from every side, comes a sound of hammering and whistling. The traps will be in first-class order by nightfall. You find that you have an engagement elsewhere.

  night-light:
    title: The Prince’s Night-Light
    summary: A small prince has been in the dark for a very long time, and never cared for it.
    intro: |
      Saturday. The desert gives way beneath you during luncheon, and distributes your effects throughout a tomb.
      An inscription states that the young Prince who sleeps here dislikes the dark. He was left a night-light, but generations of jerboas have made off with the parts. You were at boarding school, and say no more.
      You resolve to find the moonstone and its alabaster cup, and set them on the lamp stand in the Prince’s Nursery.
    in: nursery
    before: Beside a small stone bed is a lamp stand, with nothing on it.
    things:
      lamp-stand:
        aliases: stand, lamp, night-light, night light
        kind: scenery
        in: here
        description: It is placed where it could be seen from the pillow. A ring on top is made for a cup, and the cup for a moonstone.
      bed:
        name: stone bed
        aliases: pillow, prince
        kind: scenery
        in: here
        description: The Prince is carved on top, with the covers pulled up to his nose.
        replies:
          talk, wake, comfort: You tell him that it is being seen to.
      moonstone:
        in: anywhere
        verbs: return, replace, put, place, drop, set
        description: It is said to shine for ever, but only in its own cup. You are much the same about tea.
        uses:
          - on: lamp-stand
            with: cup
            verbs: [light, fix]
            ends: won
            text: You set the cup on the stand and the moonstone in the cup. It begins, softly, to glow.
            hint: The moonstone and its cup belong on the stand in the Prince’s Nursery.
          - on: cup
            with: lamp-stand
            ends: won
            text: You set the cup on the stand and the moonstone in the cup. It begins, softly, to glow.
            hint: The moonstone and its cup belong on the stand in the Prince’s Nursery.
          - on: lamp-stand
            text: It remains as dull as a bishop. The alabaster cup is evidently required.
          - on: cup
            text: They are clearly made for each other, but the place for it is the Prince’s lamp stand.
          - on: flagstones
            unless: floor-sprung
            text: It is far too light to spring them, and the Prince is waiting for it.
      cup:
        name: alabaster cup
        in: anywhere
        verbs: return, replace, put, place, drop, set
        description: It would just hold an egg, and is carved all round with sleepy ducks.
        uses:
          - on: lamp-stand
            with: moonstone
            verbs: [light, fix]
            ends: won
            text: You set the cup on the stand and the moonstone in the cup. It begins, softly, to glow.
            hint: The moonstone and its cup belong on the stand in the Prince’s Nursery.
          - on: lamp-stand
            text: An empty cup sheds no light. The moonstone is evidently required.
    ending: Ducks of light swim slowly round the walls. You stay until you judge that he has dropped off, and go out leaving the door ajar. You inform the Society that there is nothing here whatever, and that nobody need come.

rooms:
  shaft:
    name: Foot of the Shaft
    description: Daylight enters by a hole of your own shape. You have named it after the Society.
    scenery:
      hole, daylight, shaft: A clean piece of work, though past climbing. One can make out the hat.
      baggage, luggage, effects: It is distributed about the tomb, and must be discovered like anything else.
      journal: It is up to date, and does you justice.
      hat: It has been through a good deal, most recently the roof.
    replies:
      climb, jump: The hole was designed for descent. Besides, you have not finished discovering.
  river:
    name: Hall of the River
    called: the Hall of the River
    description: A painted river winds away across the wall. You consider it inferior to the Thames, though cleaner.
    scenery:
      river, painted river, wall: It goes round a bend into the next world, which appears to have herons.
    replies:
      swim, drink: It is paint. Even the Thames is wetter.
  chapel:
    name: Builders’ Chapel
    description: This is the only room in which the roof is sound. You draw your own conclusions.
    scenery:
      roof: One could not get a penknife between the blocks. They were doing it for themselves.
    replies:
      pray: You put in a word for the roof elsewhere.
  nursery:
    name: Prince’s Nursery
    called: the Prince’s nursery
    description: Wooden animals are drawn up along the wall. You find that you have lowered your voice.
    scenery:
      animals, wooden animals, toys: The giraffe has been loved almost bald. You leave it exactly where it is.
    replies:
      sing, shout: You hum something about a lamb, very low. It is not entered in the journal.
  gallery:
    name: Gallery of Archers
    called: the gallery of archers
    description: Carved bowmen line the walls. Their attitude is unfriendly, but you have lectured to worse.
    scenery:
      bowmen, archers, walls: Each has two left feet. You propose to write a paper on it.
  granary:
    name: Granary
    description: Provisions were laid in here for all eternity. The mice appear to have taken about a fortnight.
    scenery:
      provisions, bins, mice: Nothing remains in the bins but a certain air of satisfaction.
  pavement:
    name: Processional Way
    description: A frieze of courtiers advances along the wall, bearing gifts. You recognise the expression from weddings.
    scenery:
      frieze, courtiers, gifts, wall: Three of them have brought the same vase.
  ramp:
    name: Great Ramp
    description: The floor slopes, and has a groove down the middle. You put this down to drainage.
    scenery:
      groove, floor, ramp: On reflection it is rather wide for drainage.
  warnings:
    name: Hall of Warnings
    called: the hall of warnings
    description: Inscriptions on every side advise the visitor to turn back. You take them to refer to other people.
    scenery:
      inscriptions, inscription, warnings: You translate “Woe”, “Further woe” and “Mind your head”.
    replies:
      duck: You mind your head. It is the only advice that you have ever taken.
  pit:
    name: Serpent Court
    description: A tablet promises ten thousand serpents. There has evidently been some falling off in numbers.
    scenery:
      tablet: The figure has been corrected several times, always downwards.
  judgement:
    name: Hall of Judgement
    called: the hall of judgement
    description: Forty-two stone judges look down upon you. You nod to them, as to colleagues.
    scenery:
      judges, judge, stone judges: Eleven are asleep. It is a very faithful piece of work.
    replies:
      nod, bow: One of them appears to nod back, but has only dropped off.
  avenue:
    name: Avenue of Plinths
    called: the avenue of plinths
    description: Two rows of plinths stretch away, for the most part vacant. You try one briefly, and feel that it suits you.
    scenery:
      plinths, plinth: Something in bronze, you think, with a map. But it is for the nation to decide.
    replies:
      climb, sit, stand, pose: You give posterity the left profile, and get down.
  stables:
    name: Chariot House
    description: The royal chariot has subsided on its axle. Your brother-in-law’s motor does the same.
    scenery:
      chariot, axle: Two horse-power, and one careful owner.
    replies:
      ride, drive, climb: You never take the reins of anything that has subsided.
  well:
    name: Dry Well
    description: You drop a remark down the well, to gauge its depth. It has not yet come back.
    scenery:
      well, remark: It was a good remark, too. You had been saving it for the Society.
    replies:
      shout, sing: You drop in another. They will be company for each other.
      climb, jump: You have fallen down one thing already today.
  camp:
    name: Old Camp
    description: An earlier expedition has left a ring of marmalade jars. You are pained to see that it is the cheaper sort.
    scenery:
      jars, jar, marmalade, marmalade jars: Shredless. One cannot expect such people to find anything.
    replies:
      eat: The jars are empty, and you would not have stooped to it.
  archive:
    name: Archive
    description: Clay records are stacked to the roof. You had hoped for poetry, but it is chiefly about onions.
    scenery:
      records, clay records, onions: “Onions, received.” “Onions, further to my last.” You are the first to read them, then or since.
  counting:
    name: Counting House
    description: The royal clerks did their sums on these walls. You check one, and decide that it is a different system.
    scenery:
      sums, sum, walls: You were always more of a Latin scholar.
  throne:
    name: Throne Room
    description: The throne is of solid granite, without a cushion. It explains a good deal about the foreign policy.
    scenery:
      throne: You do not sit. You have not been asked.
    replies:
      sit, climb: You do not sit. You have not been asked.
  scribes:
    name: Scribes’ Hall
    description: The writing here runs from right to left. You read a whole wall before noticing, and thought it rather fine.
    scenery:
      writing, wall: Taken the proper way, it has a much sadder ending.
    replies:
      talk: It may be the very word, but nothing was ever done here by mouth. One must produce the article itself.
  vault:
    name: High Vault
    description: The roof is forty feet up and painted with stars. You detect several errors.
    scenery:
      roof, stars: The Great Bear has lost a leg, but is carrying on.

puzzles:
  darts-weathered:
    kind: gate
    in: gallery
    before: The dart trap in the passage to the $way has lost its force. The darts now merely fall from the ceiling, in a steady drizzle.
    after: The darts have cleared up, and the passage is fine and dry.
    refusal: They are only light darts, but it looks set in for the day. A hat is not enough. At home you would put something up before going out in it.
    things:
      darts:
        article: some
        aliases: dart, trap, dart trap, drizzle, passage, ceiling, rain
        kind: scenery
        in: here
        description:
          - if: darts-weathered
            text: The last has fallen. It will have done the garden good.
          - They come straight down, exactly like a wet Sunday, and might be kept off in the same way.
      umbrella:
        aliases: brolly
        in: elsewhere
        verbs: open, unfurl, raise, put up
        description: Stout black silk. You were laughed at for bringing it to a desert.
        uses:
          - on: darts
            verbs: [block, cross]
            sets: darts-weathered
            spends: umbrella
            text: You put up the umbrella and stand in the passage until the shower is over. It now resembles a hedgehog, and you retire it with honour.
            hint: The darts are falling just like rain.
          - text: Indoors, and with nothing coming down? You are not superstitious, but this is hardly the place to begin.
    decoys:
      veil:
        name: mosquito veil
        in: anywhere
        verbs: wear
        description: A yard of coarse netting. It has never kept out anything, including mosquitoes.
        uses:
          - on: darts
            unless: darts-weathered
            text: It would not stop rain, let alone rain with points on.
          - on: scales
            unless: heart-weighed
            text: It is chiefly holes, but the string between them tips the pan. You take it back.
          - text: You try it, feel like a meat safe, and take it off.

  sand-drained:
    kind: gate
    in: granary
    before: The doorway to the $way is choked with sand. At the foot of the heap is a shut drain, marked with a blue hippopotamus.
    after: The doorway is clear of sand, and the drain is gurgling to itself.
    refusal: You estimate the sand at ninety tons. The drain would take it, but is worked from some other room. You must look out for a second blue hippopotamus.
    things:
      sand:
        article: some
        aliases: [drain, doorway, heap, mark, blue hippopotamus, hippopotamus, hippo]
        kind: scenery
        in: here
        description:
          - if: sand-drained
            text: The sand has gone wherever sand goes. Into the sandwiches, in your experience.
          - The drain has no handle at this end. The builders marked each trap and its lever with the same beast, and this is a blue hippopotamus.
        replies:
          dig, open, push, pull, take:
            - if: sand-drained
              text: The matter is closed, or rather open.
            - There is a whole desert waiting to take its place. The drain must be worked from elsewhere.
      lever:
        name: stone lever
        aliases: handle, blue hippopotamus, hippopotamus, hippo
        kind: fixed
        in: elsewhere
        verbs: pull, push, turn, move, lower
        description:
          - if: sand-drained
            text: The blue hippopotamus on the end has the look of one who has done his bit.
          - It ends in a blue hippopotamus. As a rule you do not pull things in tombs, but it has an honest face.
        uses:
          - sets: sand-drained
            text: You pull. From the direction of the Granary comes the sound of ninety tons of sand leaving by the drain.
            hint: The lever has the same beast on it as the drain in the Granary.
          - text: It has done all that can be asked of a hippopotamus.
    decoys:
      spoon:
        name: mustard spoon
        in: anywhere
        verbs: dig
        description: The Expedition’s principal digging implement, since the loss of the others.
        uses:
          - on: sand
            unless: sand-drained
            verbs: [dig]
            text: You calculate that you would be through by 1974, and put the spoon away.

  floor-sprung:
    kind: gate
    in: pavement
    before: The flagstones to the $way are set with spikes, which spring up under any weight. Each has just one spring left in it.
    after: The spikes lie about on the flagstones, quite exhausted.
    refusal: You do not care to go first. Something round and heavy might be sent along the floor ahead of you.
    things:
      flagstones:
        article: some
        aliases: flagstone, floor, spikes, spike, trap, stones
        kind: scenery
        in: here
        description:
          - if: floor-sprung
            text: They have had their moment, and one hopes that it was worth the wait.
          - As level as a good lawn. Anything heavy that rolled the whole length would set off every spike.
      croquet-ball:
        aliases: ball
        in: anywhere
        verbs: roll, bowl, throw, send
        description: A pound of solid boxwood, which runs very true. One cannot tell where there may be a lawn.
        uses:
          - on: flagstones
            verbs: [spring, trigger, test, roll, bowl]
            sets: floor-sprung
            spends: croquet-ball
            text: You send the ball down the middle and out of sight. Sixty spikes leap up just behind it, and fall over. It is the best stroke of your career.
            hint: Something heavy could be rolled over the flagstones first.
          - on: boulder
            text: It would merely be rolled along in front. The thing must be wedge-shaped.
          - on: snare
            unless: snare-shot
            text: You could not throw it half so high, and would be underneath at the time.
          - text: This is not the ground for it. You want a long, level run, with something at stake.
    decoys:
      shuttlecock:
        in: anywhere
        verbs: roll, throw
        description: An ounce or so of cork and goose quill. It rolls only in small circles.
        uses:
          - on: flagstones
            unless: floor-sprung
            text: It would not trouble the spikes, and would stop at the first stone. This calls for a heavier game.
          - on: scales
            unless: heart-weighed
            text: Sixteen feathers are not lighter than one. You take it back.

  heart-weighed:
    kind: keeper
    in: judgement
    before: A great pair of scales has $aPrize caged in its base. One pan holds a feather, and the other awaits something lighter.
    after: The scales have found in your favour, and the cage is open.
    withheld: The cage opens when the empty pan is given something lighter than the feather. It was meant for a blameless heart, but you are using yours.
    things:
      scales:
        article: some
        aliases: scale, pan, pans, cage, balance, base, feather
        kind: scenery
        in: here
        description:
          - if: heart-weighed
            text: The feather has been outdone, and there are crumbs in the machinery of justice.
          - The feather is fixed in its pan. To beat it, a thing would have to be made chiefly of air, but the mechanism does not enquire further.
      meringue:
        in: anywhere
        verbs: weigh, offer, put, place, drop, lay, give
        description: Your cook’s masterpiece, and almost entirely air. At home she has to shut the window, or they get out.
        uses:
          - on: scales
            verbs: [weigh]
            sets: heart-weighed
            spends: meringue
            text: The meringue rises in its pan, is judged to have led a blameless life, and crumbles. The cage opens, and you take charge of $thePrize.
            hint: The scales want something that is even lighter than a feather.
        replies:
          eat: It is not yet four o’clock. Let that go, and where does it end?
    decoys:
      novel:
        name: light novel
        aliases: book
        in: anywhere
        verbs: weigh
        description: It concerns a curate and a misunderstanding, and runs to six hundred pages.
        uses:
          - on: scales
            unless: heart-weighed
            text: The pan goes down with a clang, and you retrieve the novel. The reviewers have misled you.
        replies:
          open: It falls open at the misunderstanding, as it does anywhere.

  nose-restored:
    kind: keeper
    in: avenue
    before: A small sphinx is sulking over the loss of its nose, with one stone paw cupped over $aPrize.
    after: The sphinx is holding its new nose in the air.
    withheld: The sphinx declines to discuss it until it has a nose. It would like something curved and distinguished.
    things:
      sphinx:
        aliases: paw, face, nose, statue
        kind: scenery
        in: here
        description:
          - if: nose-restored
            text: It has the finest profile in the desert, and drips only slightly.
          - There is a small socket in the middle of its face. Anything curved, hollow and about a finger long would do, provided that it had breeding.
        replies:
          talk:
            - if: nose-restored
              text: It looks down its nose at you, for the pleasure of being able to.
            - “Do riddles,” it says thickly. “Dot without a doze.”
      spout:
        name: teapot spout
        in: anywhere
        verbs: give, fit, attach, stick
        description: All that survives of the good china. It has a noble curve, and reminds you strongly of a duke whom you know.
        uses:
          - on: sphinx
            verbs: [fix, restore, fit]
            sets: nose-restored
            spends: spout
            text: You fit the spout, and remark that it takes centuries off. The sphinx lifts a paw to feel it, and you secure $thePrize.
            hint: The sphinx’s new nose need only be the right shape.
    decoys:
      stud:
        name: collar stud
        in: anywhere
        description: Small, round and snub. You have been looking for it since Marseilles.
        uses:
          - on: sphinx
            unless: nose-restored
            text: The sphinx has not waited thirty centuries for a button nose.

  camel-roused:
    kind: keeper
    in: stables
    before: A retired army camel has got in somehow, and gone to sleep curled round $aPrize.
    after: The camel is standing to attention, and hating you.
    withheld: The camel does not rise for civilians. In twenty years’ service it has got up for nothing but the morning call, blown on brass.
    things:
      camel:
        name: army camel
        is: animal
        kind: scenery
        in: here
        description:
          - if: camel-roused
            text: It awaits further orders, in order to ignore them.
          - An old soldier, who could sleep through a war and has. Only the regiment’s morning call, on the proper instrument, ever shifted it.
        replies:
          push, pull, talk, ride, pet: You address it firmly. It has been addressed firmly by generals.
          wake:
            - if: camel-roused
              text: It is awake, and holds you responsible.
            - That is the idea, but it will take the morning call, on brass.
      bugle:
        aliases: trumpet, horn, reveille, morning call
        in: elsewhere
        verbs: blow, play, sound
        description: Army issue, in brass. You know only the one tune, which is the one that gets people out of bed.
        uses:
          - on: camel
            verbs: [wake, rouse]
            sets: camel-roused
            spends: bugle
            text: You sound the call. The camel is on its feet before it can think, and then treads on the bugle, having thought. You recover $thePrize.
            hint: An army camel would get up for an army’s morning call.
          - on: sphinx
            unless: nose-restored
            text: The sphinx wants a nose, but not one that size, nor one that must be blown.
          - text: It is a tune for waking sleepers, and you are particular about which ones you wake in a tomb.
    decoys:
      musical-box:
        aliases: box
        in: anywhere
        verbs: play, wind, open
        description: A present from an aunt. It plays a lullaby.
        uses:
          - on: camel
            unless: camel-roused
            text: The camel begins to snore in time. It is not the effect that you were after.
          - text: It tinkles. You are not in the least homesick.

  boulder-chocked:
    kind: threat
    in: ramp
    after: The boulder has come to rest to one side, against the cheese.
    death: The boulder passes over you in the course of the afternoon. You are sent home to the Society in an envelope.
    things:
      boulder:
        aliases: rock, stone
        in: here
        description: It was released in the Bronze Age, and is just getting into its stride. Any really hard wedge would stop it.
        threat:
          appears: An immense boulder is rolling at you from the $way, at the pace of a tortoise. It wants a wedge under it. To advance or remain would be fatal, which is tiresome. One may withdraw $back with honour.
          warnings:
            - The boulder gains a foot. You decline to be hurried.
            - The boulder has reached your bootlace. You must wedge it, or retire $back.
        replies:
          push, stop, attack: You put your shoulder to it, and are moved along like a loiterer.
      cheese:
        name: wedge of Cheddar
        aliases: cheese, cheddar, wedge
        in: anywhere
        verbs: wedge, jam, shove, push, put, place, drop, chock
        description: Six months in the desert have brought out its character. It has broken two knives and a chisel.
        uses:
          - on: boulder
            verbs: [wedge, chock, stop, block, jam]
            sets: boulder-chocked
            spends: [cheese, boulder]
            reveals: resting-boulder
            text: You place the Cheddar in its path. There is a contest of wills, and the boulder turns aside and stops, slightly chipped.
            hint: The boulder could be stopped by something very hard and wedge-shaped.
          - on: flagstones
            unless: floor-sprung
            text: It has the weight, but a wedge does not roll.
          - on: pillar
            text: You desist, for fear of damaging the pillar.
        replies:
          eat: You have only so many teeth, and they must last until Dover.
      resting-boulder:
        name: boulder
        aliases: rock, cheese, cheddar, wedge
        kind: scenery
        description: The cheese is unmarked. You shall write to the makers.
    decoys:
      sponge:
        name: slice of sponge cake
        aliases: sponge, cake, slice
        in: anywhere
        description: A thick, jammy triangle, and still remarkably soft.
        uses:
          - on: boulder
            text: The shape is correct, but it lacks moral fibre.
          - on: scales
            unless: heart-weighed
            text: The jam tells against it, and you take it back. Your cook has done lighter things.
          - on: pillar
            text: It springs back, and retains nothing. You want something waxier.
        replies:
          eat: It is not yet four o’clock, and one has standards.

  curse-forwarded:
    kind: threat
    in: warnings
    after: There is a clean patch on the ceiling, where the Curse used to hang.
    death: The Curse was meant to turn you into a pillar of salt, but it is out of practice. You become a small cruet. It is felt at home to be a very good likeness.
    things:
      curse:
        name: Curse
        article: the
        aliases: cloud, black cloud
        in: here
        description: It is an old-fashioned curse, and would far rather call on a person at home. Any printed name and address would do. It does not check.
        threat:
          appears: The Curse of the tomb hangs over the way $way, a small black cloud demanding a name and address. Failing that, it will make an end of whoever passes or stays. The climate is healthier to the $back.
          warnings:
            - The Curse rumbles, and asks if you have a card.
            - Your hair is standing on end, which is not how you wear it. Present somebody’s card, or retire $back.
        replies:
          talk: A name is the very thing, but it must be in print. The Curse has been had that way before.
          attack, scare, push: Your hand goes through it, and comes back feeling unlucky.
      card:
        name: visiting card
        aliases: address, name
        in: anywhere
        verbs: give, show, present, offer
        description: Thick, heavy pasteboard. It reads “Sir Hector Snape, 9 Crocodile Crescent, Bath.” He called your last book “plucky”.
        uses:
          - on: curse
            verbs: [fool, trick, bluff]
            sets: curse-forwarded
            spends: [card, curse]
            reveals: clean-patch
            text: You present the card, without actually saying that it is yours. The Curse sets off with it for Bath. By the time it arrives, it should amount to a slight cold.
            hint: The Curse wants a name and address, and they need not be yours.
          - on: scales
            unless: heart-weighed
            text: Sir Hector’s card is as heavy as his prose. You take it back.
      clean-patch:
        aliases: patch, ceiling, curse
        kind: scenery
        description: The Curse will be changing trains about now.
    decoys:
      luggage-label:
        aliases: label
        in: anywhere
        description: It says “NOT WANTED ON VOYAGE”, and gives no name. You try not to take it personally.
        uses:
          - on: curse
            text: The Curse turns it over, finds no address, and returns its attention to you.
          - on: scales
            unless: heart-weighed
            text: It is a near thing, but the feather has it. You take the label back.

  cobra-crowned:
    kind: threat
    in: pit
    after: The cobra is sitting up very straight in a corner, on half a crown.
    death: The cobra has no venom left, but gives you a look that she had from the Queen Mother. You wither. The Society has you pressed, between two sheets of blotting paper.
    things:
      cobra:
        aliases: snake, serpent, royal cobra, hood
        is: animal
        in: here
        description: She sat on the crowns of eleven kings, and has been out of a situation ever since. She would now consider even part of a crown, if there were a king’s head with it.
        threat:
          appears: The royal cobra rears in the way $way, soured by having no crown to sit on. She will be the death of any commoner who passes or stays. No discredit attaches to going $back.
          warnings:
            - The cobra spreads her hood. It has been darned.
            - The cobra is selecting an ankle. Find her some fraction of a crown, or retire $back.
        replies:
          talk, pet, comfort, charm, bow: She is civil, but it is a situation that she wants. Even part of a crown would do.
          attack, scare, push: One does not lay hands on a member of the Household.
      half-crown:
        aliases: crown, half crown, half a crown, coin, king
        in: anywhere
        verbs: give, offer, show, pay, throw, toss, lay, put, place, drop
        description: Two shillings and sixpence, with King Edward’s head on it. There is room on top for somebody slim.
        uses:
          - on: cobra
            verbs: [crown, pay, tip, bribe, hire, employ]
            sets: cobra-crowned
            spends: [half-crown, cobra]
            reveals: royal-cobra
            text: You lay down half a crown. It is a smaller establishment than she is used to, but it has a king. She bears it off to a corner, and takes up her duties.
            hint: The cobra wants a crown with a king’s head, and would settle for half of one.
          - on: pay-table
            text: It would not cover the first morning. The builders want their own silver, and the tally.
          - on: flagstones
            unless: floor-sprung
            text: It would roll, but has not the weight. Money does not go as far as it did.
          - on: cedar-door
            unless: seal-copied
            text: It is the wrong king, and he is very little like an owl.
      royal-cobra:
        name: cobra
        aliases: snake, serpent, half-crown, half crown, crown, coin
        is: animal
        kind: scenery
        description: She is guarding King Edward with her life. He has never been so safe from anarchists.
        replies:
          talk, pet, take: She is on duty, and looks straight through you.
    decoys:
      franc:
        name: French franc
        aliases: franc
        in: anywhere
        verbs: give, offer, show, pay
        description: It bears a lady in a nightcap, who is understood to be the Republic.
        uses:
          - on: cobra
            text: She has not sunk to republics. There must be a king, and at least part of a crown.
          - on: pay-table
            text: The foreman has waited thirty centuries, and can wait a little longer than that.

  oracle:
    kind: riddle
    in: well
    before: A great stone face is carved on the door to the $way. It was built to speak in a voice of thunder.
    after: The door stands open, and the stone face is resting its voice.
    lock:
      asks: The face’s bellows have perished. “Tremble, mortal,” it wheezes, “and answer, if it is no trouble.”
      opens: “Correct,” it whispers, and has a fit of coughing that shakes the door open.
    things:
      stone-face:
        aliases: face, door, bellows
        kind: scenery
        in: here
        description: The eyes were meant to flash fire. One of them has a moth in it.
        replies:
          talk:
            - if: well-unlocked
              text: It mouths that it has been told not to.
            - “Just say the word, mortal,” it wheezes.

  rival:
    kind: riddle
    in: camp
    before: Professor Thripp, missing since 1897, has pitched her deckchair across the way $way.
    after: Professor Thripp has moved her deckchair, and is writing up the discovery as her own.
    lock:
      asks: “I am not lost,” she says. “I am translating. Nobody goes by until I have this last word.”
      opens: “I was about to say that,” says the Professor, and moves her deckchair.
    things:
      professor:
        name: Professor Thripp
        article: none
        aliases: professor, thripp, deckchair, chair, woman
        is: person
        kind: scenery
        in: here
        description: The foremost scholar of the age, after one other whom modesty forbids you to name.
        replies:
          talk:
            - if: camp-unlocked
              text: “You will be in a footnote,” she says, “space permitting.”
            - “The word, if you please,” she says. “I know it, naturally. I wish to see whether you do.”

  drums:
    kind: riddle
    in: archive
    before: The door to the $way is fastened by a row of lettered drums. A wrong word once flooded the room.
    after: The door is open, and the lettered drums are spinning idly.
    lock:
      asks: The river having moved, you may guess as often as you please. You translate the clue at sight, with a dictionary.
      opens: The drums click round, and the door opens. You look about for somebody to be modest to.
    things:
      lettered-drums:
        article: some
        aliases: drums, drum, door
        kind: scenery
        in: here
        description: The earliest known word puzzle. You cannot see such a thing catching on.
        replies:
          turn, play:
            - if: archive-unlocked
              text: They have said their word.
            - You have only to say a word, and the drums will follow.

  legs-counted:
    kind: gate
    tricky: true
    in: counting
    before: A bronze door with four numbered dials closes the way $way.
    after: The bronze door stands open, a tribute to your scholarship.
    lock:
      asks: The dials require four figures. The doorkeeper will have jotted them on a potsherd, as they all did, and any school slate would explain the numerals.
      opens: Six, two, eight, four. The bronze door opens, and you make a note to call it Your Method.
      code: 6284
      hint: The potsherd names four creatures, and the slate says what to count on each.
    things:
      bronze-door:
        aliases: door, dials, dial
        kind: scenery
        in: here
        description: It has defeated robbers for thirty centuries, few of them having stayed on at school.
      potsherd:
        aliases: sherd, shard, pottery, pot, scrap
        in: anywhere
        description: A scrap of broken pot, headed “Bronze door, do not lose”. It shows a beetle, a goose, a spider and a goat, in that order.
        uses:
          - on: boulder
            text: It would be ground to powder. You want a wedge of something far harder than pottery.
      slate:
        name: school slate
        in: anywhere
        description: An ancient child has copied out “We write each number as a creature. Count its legs.” Below is a teacher with eleven.
        uses:
          - on: darts
            unless: darts-weathered
            text: It would leave your shoulders out in the weather.
    decoys:
      tile:
        name: painted tile
        in: anywhere
        description: It is headed “Lunch”, and shows three fish. You doubt that it bears on any door.

  seal-copied:
    kind: gate
    tricky: true
    in: throne
    before: The cedar door to the $way has a hollow in place of a keyhole, and opens only to the King’s seal.
    after: The cedar door is open, and smells of carbolic.
    refusal: The hollow is made for the King’s seal, a crowned owl. You would not dream of taking the original, but a copy might be moulded in something soft.
    things:
      cedar-door:
        aliases: door, hollow, keyhole, lock
        kind: scenery
        in: here
        description:
          - if: seal-copied
            text: It has never been so clean about the lock.
          - The hollow is the size of your palm, and expects a crowned owl. An impression of one, in anything soft and waxy, should satisfy it.
      pillar:
        name: fallen pillar
        aliases: column, carving, owl, crowned owl, seal, king’s seal
        kind: fixed
        in: elsewhere
        description: The King’s seal, a crowned owl, is cut deep in its side. Anything soft and waxy, pressed there, would come away a perfect copy.
        replies:
          take, push, pull: It weighs nine tons, and is somebody else’s.
      soap:
        name: bar of soap
        aliases: soap, bar
        in: anywhere
        verbs: press, push, mould, mold, rub, stamp
        description: Carbolic. The heat has left it as soft as wax, and it takes the print of your thumb exactly.
        uses:
          - on: pillar
            verbs: [copy, mould, mold, press]
            spends: soap
            gives: soap-owl
            text: You press the soap into the carving, and peel off a crowned owl. It is not forgery when it is done for science.
            hint: The soap would take an impression of the seal on the fallen pillar.
          - on: cedar-door
            text: The door is not to be got round with plain soap. It must first be pressed on the King’s seal, wherever that is carved.
          - on: sphinx
            unless: nose-restored
            text: The sphinx will not have a nose that comes off in the wash.
          - on: ring
            text: That would give you a haddock. It is the King’s owl that is wanted.
        replies:
          wash, clean: You washed on Monday, and must not get into luxurious habits.
      soap-owl:
        aliases: soap, copy, impression, soap seal
        verbs: press, push, stamp
        description: The Great Seal of the kingdom, in pink.
        uses:
          - on: cedar-door
            verbs: [open, unlock, press]
            sets: seal-copied
            spends: soap-owl
            text: You press the owl into the hollow, where it vanishes in a slight lather. The door concludes that the King has been washing, and opens.
            hint: The soap owl would fit the hollow in the cedar door.
          - on: cobra
            text: There is a crown, but it has an owl under it. She is accustomed to kings.
    decoys:
      ring:
        name: signet ring
        in: anywhere
        description: It bears your family’s crest, a haddock looking backwards.
        uses:
          - on: cedar-door
            unless: seal-copied
            text: The door has not heard of your family. You put this down to its secluded life.
        replies:
          wear: It has not fitted since the Society’s last dinner.

  reed-reversed:
    kind: keeper
    tricky: true
    in: scribes
    before: A stone leopard holds $aPrize in its jaws, and will open them for a DEER. The altar before it spells an offering’s name backwards, and if that is a word, turns it into that.
    after: The stone leopard gapes over its altar, having been too slow.
    withheld: The jaws will open only for a DEER. As the altar spells everything backwards, you must offer what a DEER would be from the other end.
    things:
      leopard:
        name: stone leopard
        aliases: altar, jaws, mouth, statue
        kind: scenery
        in: here
        description:
          - if: reed-reversed
            text: Thirty centuries, and it was looking the other way. You have had days like it on the moors.
          - The altar reads every offering from right to left, so that a POT would become a TOP. The leopard wants a DEER, and nothing else will do.
        replies:
          talk, reverse, spell:
            - if: reed-reversed
              text: It would rather not go over it again.
            - You are on the scent. Find what a DEER is from the other end, and lay it on the altar.
      reed:
        aliases: pen
        in: anywhere
        verbs: offer, give, lay, reverse, put, place, drop
        description: A short length of REED, such as the scribes wrote with. You have looked at it from both ends, and feel that there is something in it.
        uses:
          - on: leopard
            verbs: [feed, offer]
            sets: reed-reversed
            spends: reed
            text: You lay down the REED, and a very small DEER gets up and bolts. The leopard’s jaw drops, and you field $thePrize.
            hint: Spell DEER backwards, and offer that.
          - on: scales
            unless: heart-weighed
            text: It is hollow, but not hollow enough. You take it back.
          - on: sphinx
            unless: nose-restored
            text: It is hollow, but has neither curve nor breeding.
          - text: It stays a reed. Such things want the proper altar.
        replies:
          talk: Saying it is not enough. It must be laid on the proper altar.
    decoys:
      clay-deer:
        aliases: deer
        in: anywhere
        verbs: offer, give
        description: Unmistakably a DEER. It seems almost too convenient.
        uses:
          - on: leopard
            unless: reed-reversed
            text: On the altar it begins to turn into a marsh plant, and you snatch it back. One must evidently start from the other end.
          - on: pillar
            text: The clay was baked hard thirty centuries ago, and is past taking impressions.
        replies:
          reverse, turn, spell: Backwards it would be a REED. You feel that one of those would be worth finding.

  snare-shot:
    kind: keeper
    tricky: true
    in: vault
    before: A snare has gone off by itself, and hoisted $aPrize to the roof in a net. The net hangs by one rotten peg, above a litter of pebbles.
    after: The net lies on the floor, having caught nobody in thirty centuries.
    withheld: The net is far beyond any throw of yours. A catapult would fetch that peg out, if you had something forked and something elastic.
    things:
      snare:
        aliases: net, peg, trap
        kind: scenery
        in: here
        description:
          - if: snare-shot
            text: You would have it mended, but it would only be encouraged.
          - One smart pebble would break the peg, but your arm is not up to it. A catapult needs only something forked and something elastic.
      pebbles:
        article: some
        aliases: pebble
        kind: scenery
        in: here
        description: Just the size for a catapult, as you recall from a regrettable term in the Lower Fourth.
        replies:
          take, throw, shoot, fire:
            - if: snare-shot
              text: You will retire on your record.
            - You may leave the ammunition where it lies. Once you have the makings of a catapult, simply shoot the peg.
      wishbone:
        name: ostrich wishbone
        aliases: bone, catapult, slingshot
        in: anywhere
        verbs: shoot, fire, make, string
        description: A stout fork of bone, like the letter Y. You were sold it as an ostrich’s, and have been saving it for an emergency.
        uses:
          - on: snare
            with: suspender
            verbs: [shoot, hit, fire]
            sets: snare-shot
            spends: [wishbone, suspender]
            text: You string the suspender on the wishbone, and let fly a pebble. The catapult bursts, but so does the peg, and you catch $thePrize in your hat.
            hint: Something forked and something elastic would make a catapult, to shoot down the snare.
          - on: suspender
            verbs: [fire]
            with: snare
            sets: snare-shot
            spends: [wishbone, suspender]
            text: You string the suspender on the wishbone, and let fly a pebble. The catapult bursts, but so does the peg, and you catch $thePrize in your hat.
            hint: Something forked and something elastic would make a catapult, to shoot down the snare.
          - on: snare
            text: The fork is admirable, but it wants something elastic across it.
          - on: suspender
            text: They would make a capital catapult. You will assemble it when there is something overhead to shoot at.
        replies:
          pull, break, wish: It takes two, and you have not been introduced to anybody.
      suspender:
        name: sock suspender
        aliases: elastic, garter
        in: anywhere
        verbs: stretch, tie, attach, string, shoot, fire
        description: Best elastic, with a snap that can be heard across a ballroom. You do not usually refer to it.
        uses:
          - on: snare
            with: wishbone
            verbs: [shoot, hit, fire]
            sets: snare-shot
            spends: [wishbone, suspender]
            text: You string the suspender on the wishbone, and let fly a pebble. The catapult bursts, but so does the peg, and you catch $thePrize in your hat.
            hint: Something forked and something elastic would make a catapult, to shoot down the snare.
          - on: wishbone
            verbs: [fire]
            with: snare
            sets: snare-shot
            spends: [wishbone, suspender]
            text: You string the suspender on the wishbone, and let fly a pebble. The catapult bursts, but so does the peg, and you catch $thePrize in your hat.
            hint: Something forked and something elastic would make a catapult, to shoot down the snare.
          - on: snare
            text: You try it on your fingers, and say nothing for a while. It wants something forked to hold it.
          - on: wishbone
            text: They would make a capital catapult. You will assemble it when there is something overhead to shoot at.
        replies:
          wear: Not in the middle of a tomb. Somebody might come in.
    decoys:
      twine:
        name: hank of twine
        aliases: twine, string
        in: anywhere
        description: Two yards of it, with no more stretch than a bank manager.
        uses:
          - on: snare
            unless: snare-shot
            text: It is thirty-four feet too short to reach, and has no spring in it to shoot with.
          - on: wishbone
            text: The result would be a very small harp. It is elastic that is wanted.
