# The voice is Gothic, mournful and candle-lit, and is let down at every turn by small domestic facts.

start: stairs
ways:
  - You may drift, lamenting, $ways.
  - The shadows beckon you $ways.
  - It is your doom to wander $ways.
replies:
  shout, sing, wail, moan, howl, groan: You loose a thin moan from beyond the grave. Somebody, far off, says that it is the pipes.
  boo, say boo, woo, wooo, whoo: “Boo,” you say, from the depths of the abyss. It comes out rather as if you were asking.
  haunt, spook: You haunt with all your might. The room grows colder by about a cardigan.
  vanish, disappear, materialise, possess: That is Lesson Twelve, and there is a waiting list.
  lament, weep, mourn: You mourn all that might have been. It passes the time.
  listen: Hark! The wind, the owl, the slow drip of the years into a washing-up bowl.
  smell: The breath of the tomb is on the air, and so is Friday’s haddock.
  jump, dance, fly, float: You rise, dreadful and slow, to a height of two inches.
  hide: Alas, it is being noticed that you find difficult.
  think, pray: You brood upon eternity, and upon whether you left the iron on.
  wait: You have until the end of time, though it would be nice to be done by breakfast.

goals:
  haunting:
    title: A First Haunting
    summary: A man means to pull down the house. Frighten him out of it, if you can.
    intro: |
      Woe to Dwindling Hall! A man has come to pull it down for a car park, and none can stop him but its newest ghost, who is you, since Tuesday. You can lift small things, for that is Lesson One. Walls are Lesson Nine.
      Nor can you yet shriek or gnash unaided. Find the bottled shriek and the false teeth, in this house where nothing was ever put back, and loose them both upon Mr Gravel in the Guest Bedroom.
    in: guest-room
    before: Here lies Mr Gravel, dreaming of tarmac, with his mouth open.
    things:
      developer:
        name: Mr Gravel
        article: none
        aliases: gravel, man, guest, mouth, mister gravel
        is: person
        kind: scenery
        in: here
        description: His heart is of stone, and his pyjamas are of nylon. One horror he would blame on the cheese. It must be two at once.
        replies:
          wake, talk, touch, scare, haunt, boo, say boo: You whisper “Beware.” He says that he will have it with toast.
      shriek:
        name: bottled shriek
        aliases: bottle
        in: anywhere
        verbs: open, uncork, loose, release, give, throw, shake
        description: Laid down in 1788, a fine year for anguish. Shake well, and use within one day of opening.
        uses:
          - on: developer
            with: teeth
            verbs: [scare, haunt, wake]
            ends: won
            text: You set the teeth gnashing upon his pillow, and draw the cork. The shriek of ages fills the night. His is better.
            hint: Mr Gravel, in the Guest Bedroom, must have the shriek and the teeth together.
          - on: developer
            without: teeth
            text: A shriek with no mouth? He would take it for the plumbing. Bring the false teeth too.
          - text: Not here. There is but one shriek in it, and that is for Mr Gravel.
      teeth:
        name: false teeth
        article: some
        aliases: dentures
        in: anywhere
        verbs: gnash, chatter, loose, give, throw
        description: They grin the grin of the charnel house. They were Uncle Wilfred’s second-best.
        uses:
          - on: developer
            with: shriek
            ends: won
            text: You set the teeth gnashing upon his pillow, and draw the cork. The shriek of ages fills the night. His is better.
            hint: Mr Gravel, in the Guest Bedroom, must have the shriek and the teeth together.
          - on: developer
            without: shriek
            text: In silence, he would merely think that they were his. Bring the bottled shriek too.
          - on: child
            unless: child-thrilled
            text: “That’s clacking,” says the child. “I said clanking.”
    ending: He flees into the storm, and is never seen again, except in Swindon. Dwindling Hall is saved, to fall down in its own good time. The elder dead give you six out of ten, and a biscuit that you can’t eat.

  will:
    title: The Lost Will
    summary: The house will go to the wrong cousin, unless the dead can find their paperwork.
    intro: |
      At dawn, alas, Dwindling Hall must pass to wicked Cousin Jasper, for none can find your true will. You are but three days dead. You can lift small things, being still slightly solid, and for the same reason you bounce off walls.
      The mourners have tidied, and now nothing is where it should be. Find the true will and the signet ring that proves it yours, and give both to the solicitor in the Study.
    in: study
    before: The solicitor sits alone in the gloom, trying to read the blotter.
    things:
      solicitor:
        aliases: man, lawyer, blotter
        is: person
        kind: scenery
        in: here
        description: He has looked upon the ruin of great families, at ninety pounds an hour. He believes in no will until he has matched its seal to the ring that made it.
        replies:
          talk, scare, haunt, boo, say boo: He feels a chill, and adds it to the bill.
      true-will:
        article: the
        aliases: will, testament
        in: anywhere
        verbs: give, lay
        description: Your last solemn wishes, sealed in black wax. On the back it says “eggs, string, bleach”.
        uses:
          - on: solicitor
            with: signet-ring
            ends: won
            text: Out of the darkness the will descends upon his knee, and the ring upon its seal. They match. “Ah,” he says. “There they are.”
            hint: The solicitor, in the Study, needs the will and the signet ring to prove its seal.
          - on: solicitor
            without: signet-ring
            text: He takes it for a napkin, and you snatch it back in time. Bring the signet ring too, to prove the seal.
      signet-ring:
        name: signet ring
        aliases: ring, signet
        in: anywhere
        verbs: give, lay
        description: It sealed your will with the dread crest of your line, a vulture. The engraver could only do ducks.
        uses:
          - on: solicitor
            with: true-will
            ends: won
            text: Out of the darkness the will descends upon his knee, and the ring upon its seal. They match. “Ah,” he says. “There they are.”
            hint: The solicitor, in the Study, needs the will and the signet ring to prove its seal.
          - on: solicitor
            without: true-will
            text: Not yet! He would use it to seal the house over to Jasper. Bring the true will too.
    ending: At dawn the will is read. The house goes to Cook, who always loved it. Cousin Jasper gets the toast rack, and departs with a terrible oath, to wait fifty minutes for the bus.

  jigsaw:
    title: Unfinished Business
    summary: No spirit can rest while its great work lies undone. Yours has a thousand pieces.
    intro: |
      The dead walk who have left some great work undone, and you were two pieces from the end of a jigsaw. You are new to the grave. Your fingers remember how to lift small things, but the rest of you still believes in walls.
      The draughts of Dwindling Hall have borne those pieces far and wide. Find the piece of sky and the corner piece, and finish the jigsaw in the Morning Room. Then, and only then, may you put your feet up.
    in: morning-room
    before: Upon a card table lies your jigsaw, with two holes in it like the eyes of a skull.
    things:
      jigsaw:
        aliases: puzzle, table, card table, holes, hole
        kind: scenery
        in: here
        description: Eleven winters it took from you. It is “Donkeys at Whitby”, and wants one corner and a bit of sky.
      sky-piece:
        name: piece of sky
        aliases: sky, sky piece, piece, pieces
        in: anywhere
        verbs: fit, add, press
        description: Blue as the heaven from which you are shut out, and as four hundred of the other pieces.
        uses:
          - on: jigsaw
            with: corner-piece
            verbs: [finish, complete, fix, solve, do]
            ends: won
            text: With a trembling hand you press home the corner, and then the sky. It makes a very small click.
            hint: Both pieces belong in the jigsaw, in the Morning Room.
          - on: jigsaw
            without: corner-piece
            text: To leave but one hole, for some passing aunt to fill? Never. Bring the corner piece too.
      corner-piece:
        aliases: corner, piece, pieces
        in: anywhere
        verbs: fit, add, press
        description: Two straight edges, like the path of duty. It shows part of a hoof.
        uses:
          - on: jigsaw
            with: sky-piece
            ends: won
            text: With a trembling hand you press home the corner, and then the sky. It makes a very small click.
            hint: Both pieces belong in the jigsaw, in the Morning Room.
          - on: jigsaw
            without: sky-piece
            text: To leave but one hole, for some passing aunt to fill? Never. Bring the piece of sky too.
    ending: It is finished. A great light opens above you, and sweet voices call you by your name. You are halfway up when you notice, on top of the cupboard, “Puffins at Dusk”, still in its wrapper. You tell them to go on ahead.

rooms:
  stairs:
    name: Foot of the Stairs
    description: Here, upon these ruined stairs, you met your fate. The roller skate lies there yet, too dreadful for any hand to touch.
    scenery:
      stairs, staircase, stair: They climb into darkness, and stop. The rest was sold.
      skate, roller skate: The instrument of your doom! Small though it is, your fingers shrink from it in horror, and always will. It was not even yours.
    replies:
      skate: Once was enough.
  guest-room:
    name: Guest Bedroom
    description: The great bed is hung with black, like a hearse. There is a small soap.
    scenery:
      bed, pillow, hangings: Nine earls have died in it, mostly of the mattress.
      soap: It has been put out for every guest since 1931. None has dared.
  study:
    name: Study
    description: One candle gutters upon the desk where your forefathers sat, and did not open their post.
    scenery:
      desk, post: Its secret drawer has been stuck since the old Queen died. So have the others.
      candle: It weeps, and dwindles, and is meant to smell of vanilla.
  morning-room:
    name: Morning Room
    description: No morning has entered here for many a long year, owing to the hedge.
    scenery:
      hedge, window: It claws at the glass like a soul shut out. A man is supposed to be coming on Thursday.
  kitchen:
    name: Kitchen
    description: The black range squats like an altar to some forgotten god. A pan has been left to soak.
    scenery:
      range, stove, altar: Many burnt offerings have been made here, chiefly on Sundays.
      pan: It was left to soak in 1962.
  ballroom:
    name: Ballroom
    description: Where once the doomed and lovely waltzed till dawn, there is now a ping-pong table.
    scenery:
      table, ping-pong table, net: The ball was lost, as all things are, behind the radiator.
      pyjamas, pajamas: Had you known that they were for eternity, you would have worn the other pair.
    replies:
      waltz, dance: You waltz with the shades of the departed, and catch your hip on the ping-pong table.
  bathroom:
    name: Bathroom
    description: The bath crouches upon four iron claws, like a beast of the pit. It is avocado.
    scenery:
      bath, claws, spider: A spider keeps its endless vigil there, being unable to get out.
  nursery:
    name: Nursery
    description: The rocking horse rocks, and rocks, with no hand upon it. The floor is not level.
    scenery:
      horse, rocking horse: Its painted eye has seen too much. The other came off.
    replies:
      boo, say boo, woo: “Boo,” you say. It is all very well, but in a nursery they expect clanking.
  box-room:
    name: Box Room
    description: Here the trunks are piled like coffins, and every one is labelled “Misc.”
    scenery:
      trunks, trunk, boxes: They hold the sorrows of nine generations, and the Christmas lights.
  billiard-room:
    name: Billiard Room
    description: The table stretches away, green and level as a churchyard lawn. The ironing is on it.
    scenery:
      table, billiard table, ironing: It will never be done. Not in this world, nor, you now know, in the next.
    replies:
      iron: You did not do it in life, and death has not changed you.
  gallery:
    name: Picture Gallery
    description: Pale oblongs haunt the walls where your ancestors once hung. They went to pay for the gutters.
    scenery:
      oblongs, walls, ancestors, pale oblongs: Even now, they seem to follow you round the room.
  crypt:
    name: Crypt
    description: Here sleep the family, row upon row, in the everlasting cold. It is handy for the milk.
    scenery:
      family, tombs, tomb: Each tomb says “Only Sleeping”. From one, there is snoring.
      milk: It too has passed over.
  drawing-room:
    name: Drawing Room
    description: The velvet curtains hang in tatters, as though rent by some despairing hand. It was a kitten.
    scenery:
      curtains, curtain, tatters: They were crimson once. They have never quite met in the middle.
  cellar:
    name: Wine Cellar
    description: Vault upon dripping vault recedes into the night. All that is left in the racks is one lime cordial.
    scenery:
      racks, rack, vaults, vault, cordial, lime cordial: It has stuck fast to the rack. It will be here when the sun goes out.
  library:
    name: Library
    description: Forbidden volumes moulder on every side. They are forbidden because the shelves are loose.
    scenery:
      volumes, books, shelves, book: One is bound in something pale, and whispers. It is due back on the ninth.
  passage:
    name: Long Passage
    description: A stain lies upon the carpet, which no scrubbing will ever remove. It is cocoa.
    scenery:
      stain, carpet, cocoa: Each year, upon the night of the spilling, it is said to grow a skin.
    replies:
      scrub, clean: Three housemaids have gone mad in the attempt. The cocoa abides.
  chapel:
    name: Chapel
    description: Moonlight falls through the weeping saints in the window, upon a stack of plastic chairs.
    scenery:
      saints, window, moonlight: They weep chiefly when the wind is off the sea. It is the putty.
      chairs, plastic chairs, stack: They were stacked in an evil hour, and can never be parted.
  conservatory:
    name: Conservatory
    description: Rain sobs upon the broken glass. All that grew here has perished, except the mint.
    scenery:
      mint: It cannot die. You could learn from it.
      glass, rain, panes: Each pane was shattered by a separate grief, or cricket ball.
  music-room:
    name: Music Room
    description: The echoes of old laments linger here, and of somebody’s Grade Two recorder.
    scenery:
      echoes, echo, recorder, laments: It goes wrong at the same place, through all eternity.
  boot-room:
    name: Boot Room
    description: The wellingtons of the departed stand in a silent row. No two are a pair.
    scenery:
      wellingtons, boots, wellington, boot: Something dwells in the third from the end. It is best not to ask.

puzzles:
  salt-used:
    kind: gate
    in: kitchen
    before: Across the doorway to the $way lies a line of salt, which no spirit may cross.
    after: Of the dread line across the doorway, not one grain remains.
    refusal: The salt hurls you back. By ancient law it may be neither swept nor blown away, but only used up, upon something cooked and savoury that needs it.
    things:
      salt:
        name: line of salt
        aliases: salt, line, doorway
        kind: scenery
        in: here
        description: The bane of the unquiet dead, and free-running. It may not be swept or blown, only used for seasoning. Something bland might be dipped in it.
        replies:
          clean, sweep, blow, push, take, jump, eat, touch: The ancient law forbids it. Salt must go upon food.
      egg:
        name: boiled egg
        in: anywhere
        verbs: dip, roll, season, salt, dab, sprinkle
        description: Cold, peeled and pale as the moon, the last survivor of a picnic. It tastes of nothing, and yearns for seasoning.
        uses:
          - on: salt
            verbs: [sprinkle, dip, dab, season]
            sets: salt-used
            spends: [egg, salt]
            text: You dab the egg along the line until every grain is taken up. The ancient ward is broken. The egg, now perfect, is carried off by a mouse.
            hint: The salt must be used on something that needs seasoning.
        replies:
          eat: It would only drop straight through.
    decoys:
      brush:
        name: crumb brush
        in: anywhere
        verbs: sweep
        description: Silver-backed, and bald with sorrow.
        uses:
          - on: salt
            text: Not a grain will stir. The ancient law has thought of brushes.
          - on: skeleton
            unless: skeleton-tickled
            text: It has not a bristle left to tickle with.

  dowager-passed:
    kind: gate
    in: ballroom
    before: The Grey Dowager, senior ghost of the house, hovers in the doorway to the $way, and regards your pyjamas.
    after: The Grey Dowager has floated aside, and is finding fault with somebody else’s century.
    refusal: “Not in those,” she says, in a voice like a closing tomb. “In my day, a ghost wore white, from the head down.”
    things:
      dowager:
        name: Grey Dowager
        article: the
        aliases: ghost, lady, woman, doorway
        is: person
        kind: scenery
        in: here
        description:
          - if: dowager-passed
            text: She has inclined her head a quarter of an inch. It is the most that she has given anyone since Waterloo.
          - She died of a breach of etiquette, somebody else’s. None may pass her but in the traditional white. Her own has greyed in the wash. You died in stripes.
        replies:
          talk:
            - if: dowager-passed
              text: She asks who your people were.
            - She does not converse with the underdressed.
      sheet:
        name: white sheet
        aliases: bedsheet, bed sheet
        in: elsewhere
        verbs: wear, show, draw, drape
        description: White as the shroud, with two holes gnawed in it, an eye’s width apart. It is a fitted one.
        uses:
          - on: dowager
            sets: dowager-passed
            spends: sheet
            text: You draw the sheet over your head, where it fades and becomes a part of you. It gathers somewhat at the knees. “Better,” says the Dowager, and makes way.
            hint: The Dowager expects a ghost to wear white.
          - on: bust
            text: Cloth forgets a face the moment that it is lifted.
          - text: Not yet. It is hard to see out of, and should be kept for somebody who cares about such things.
    decoys:
      cape:
        name: black cape
        aliases: cloak
        in: elsewhere
        verbs: wear
        description: Black as the raven’s wing, and showerproof.
        uses:
          - on: dowager
            unless: dowager-passed
            text: “Black,” says the Dowager, “is for vampires and waiters.” You take it off.
          - text: You try it, and feel that it is not what a ghost wears.

  tap-stopped:
    kind: gate
    in: bathroom
    before: A tap with no handle gushes on to the floor, and the stream runs across the doorway to the $way.
    after: The tap is silent at last, and wears a doorknob.
    refusal: The dead cannot cross running water, even upon lino. The tap must be turned off, but it has only a square spike where its handle was.
    things:
      tap:
        aliases: spike, water, stream, square spike, handle, doorway
        kind: scenery
        in: here
        description:
          - if: tap-stopped
            text: It has one drip left, which it is saving for three in the morning.
          - It has wept without ceasing since the handle came off. Anything with a square hole in it might turn the spike.
        replies:
          jump, swim:
            - if: tap-stopped
              text: There is no need. It is only damp.
            - Running water may not be crossed, nor yet hopped.
          turn, turn off, close, stop:
            - if: tap-stopped
              text: It is off, and there let it rest.
            - Mere fingers slip upon the spike. It wants a handle.
      doorknob:
        aliases: knob, door knob
        in: anywhere
        verbs: fit, attach, screw
        description: It came away in somebody’s hand, as all joys do. It is brass, with a square hole in the back.
        uses:
          - on: tap
            verbs: [turn, turn off, stop, close, fix, screw]
            sets: tap-stopped
            spends: doorknob
            reveals: tap-knob
            text: You fit the knob upon the spike, and turn. A groan runs through the whole house, and the torrent fails, as does the heating.
            hint: The tap needs a handle with a square hole.
      tap-knob:
        name: doorknob
        aliases: knob
        kind: scenery
        description: It is wedded to the tap for ever, and has married beneath it.
    decoys:
      sponge:
        in: anywhere
        verbs: mop
        description: It was torn living from the deep, to do behind people’s ears.
        uses:
          - on: tap
            if: tap-stopped
            text: The flood is over. Let it dry by itself.
          - on: tap
            text: As well mop up the sea. The water will run until the tap is turned.
          - on: vacuum
            text: It would breathe through the holes. Only wool will choke it.

  child-thrilled:
    kind: keeper
    in: nursery
    before: A small, unfrightened child sits up in bed, clutching $aPrize.
    after: The child is under the blankets, having a lovely time.
    withheld: “Not till you haunt me properly,” says the dreadful infant. “Real ghosts clank.”
    things:
      child:
        aliases: girl, infant, bed, blankets
        is: person
        kind: scenery
        in: here
        description:
          - if: child-thrilled
            text: A quaking mound, from which a voice says “Again.”
          - She has the pitiless gaze of the ages, and a brace. She has read all about ghosts, and is waiting for the clanking.
        replies:
          talk, wave, scare, haunt, boo, say boo, woo:
            - if: child-thrilled
              text: The mound shrieks happily.
            - You give her your best “Boo.” She says that the last one had something to rattle.
      chain:
        name: bicycle chain
        aliases: bike chain, chains, chain
        in: anywhere
        verbs: rattle, clank, shake, wave, give
        description: Link by link it was forged, in Coventry. It makes a most doleful noise when shaken.
        uses:
          - on: child
            verbs: [scare, haunt, rattle, clank]
            sets: child-thrilled
            spends: chain
            text: You rattle it like all the prisoners of the deep. She screams with joy, flings you $thePrize, and dives under the blankets, taking the chain as a souvenir.
            hint: The child wants to hear a ghost clank.
          - text: You clank. It is wasted without the right audience.
    decoys:
      daisies:
        name: string of daisies
        aliases: daisies, daisy chain, string
        in: anywhere
        verbs: rattle, shake
        description: A daisy chain, from a summer that will not come again. It makes no sound at all.
        uses:
          - on: child
            unless: child-thrilled
            text: You shake it horribly. A petal comes off. “That’s not clanking,” says the child.

  skeleton-tickled:
    kind: keeper
    in: box-room
    before: The family skeleton stands in its cupboard, with $aPrize locked in one bony fist.
    after: The family skeleton lies about the cupboard in a heap, still wheezing.
    withheld: It is the grip of death, and no force can break it. Yet the wretch flinches when your sleeve goes near its ribs.
    things:
      skeleton:
        name: family skeleton
        aliases: ribs, rib, fist, cupboard, bones, heap
        kind: scenery
        in: here
        description:
          - if: skeleton-tickled
            text: It will pull itself together in a while.
          - The secret shame of your line is that it is ticklish. Your fingers pass between its ribs, alas. It would take something long and feathery.
        replies:
          talk: It has no ears, but grins politely.
          tickle:
            - if: skeleton-tickled
              text: It has suffered enough.
            - Your fingers pass between its ribs. It wants something long and feathery.
      quill:
        name: goose quill
        aliases: feather, pen
        in: anywhere
        verbs: wave, stroke, tickle, draw
        description: It has signed death warrants, and notes for the milkman. The other end is still soft and feathery.
        uses:
          - on: skeleton
            verbs: [tickle, stroke, draw]
            sets: skeleton-tickled
            spends: quill
            text: You draw the feather down its ribs. It shudders, it writhes, it goes entirely to pieces. The quill is lost in the wreck, but you come away with $thePrize.
            hint: The skeleton is ticklish, and a feather would reach.
    decoys:
      joke:
        name: cracker joke
        aliases: joke
        in: anywhere
        verbs: tell
        description: A slip of paper, from a Christmas long dead. It asks why the skeleton did not go to the ball.
        uses:
          - on: skeleton
            unless: skeleton-tickled
            text: It has no ears, and besides, it has heard it. Its ribs must be reached more directly.
          - on: professor
            text: He explains it. It is horrible to watch.

  cavalier-headed:
    kind: keeper
    in: billiard-room
    before: A headless cavalier paces here. Having mislaid his head, he carries $aPrize under his arm instead.
    after: The headless cavalier paces proudly, with a cabbage under his arm.
    withheld: His elbow tightens. He must have something to carry there, and will swap only for a thing more like a head.
    things:
      cavalier:
        name: headless cavalier
        aliases: ghost, man, arm, elbow
        is: person
        kind: scenery
        in: here
        description:
          - if: cavalier-headed
            text: It is generally felt that his conversation has improved.
          - He lost it once for the King, and again at the garden centre. Anything round and solid would do, so long as it was the right size. He goes by feel.
        replies:
          talk:
            - if: cavalier-headed
              text: The cabbage maintains a thoughtful silence.
            - He would love to, but it was all in the head.
      cabbage:
        in: elsewhere
        verbs: give, swap, exchange, throw
        description: Cold, veined and wrinkled, as if with long thought. It would take about a size seven in hats.
        uses:
          - on: cavalier
            sets: cavalier-headed
            spends: cabbage
            reveals: new-head
            text: You slide the cabbage under his arm. He feels its noble brow, and is overcome. With a bow, he surrenders $thePrize.
            hint: The cavalier would swap for something the size and shape of a head.
          - on: salt
            text: It is raw, and the ancient law is particular about that.
      new-head:
        name: cabbage
        aliases: head
        kind: scenery
        description: It has begun to look a little like him.
    decoys:
      conker:
        in: anywhere
        description: Round, brown and wizened. It was a sixer once, but what is glory?
        uses:
          - on: cavalier
            unless: cavalier-headed
            text: He feels it all over, and is wounded. He was never a thinker, but it was bigger than that.

  charade-solved:
    kind: gate
    tricky: true
    in: crypt
    before: An iron door stands shut to the $way, sealed by the late Countess, who was fond of party games.
    after: The iron door yawns wide, and lets in a draught.
    lock:
      asks: Upon the door is graven “Speak my word. My first is on my bookmark, and my second in my locket. Join them into one. No conferring.”
      opens: With a scream of tortured iron the door swings back. A hollow voice says that it is your turn to think of one.
      word: candlestick
      clue: A household object
      hint: The bookmark describes one short word, and the locket another. Put them together, in that order.
    things:
      iron-door:
        aliases: door, inscription
        kind: scenery
        in: here
        description: The Countess hid half of its word on her bookmark, and half in her locket. Then, as ever, she left them lying about.
        replies:
          open, push, pull, knock:
            - if: crypt-unlocked
              text: It yawns already, as did her guests.
            - It will yield to nothing but her word.
      bookmark:
        in: anywhere
        description: Across it, in faded violet, is written “My first wears a flame, weeps wax, and dies by inches.”
        uses:
          - text: It says “My first wears a flame, weeps wax, and dies by inches.”
      locket:
        in: anywhere
        verbs: open
        description: Inside, where a loved face should be, it says “My second falls from a tree, and is thrown for a dog.”
        uses:
          - text: It says “My second falls from a tree, and is thrown for a dog.”
    decoys:
      hanky:
        name: handkerchief
        aliases: hanky
        in: anywhere
        description: The Countess has stitched upon it, in black silk, “There is no clue on this. It is for my nose.”
        uses:
          - on: dowager
            unless: dowager-passed
            text: “From the head down,” says the Dowager, “and a good deal further than that.”
          - on: bust
            text: Cloth forgets a face the moment that it is lifted.
          - on: vacuum
            text: So thin a morsel would slip straight down. Only wool will choke it.

  hunter-satisfied:
    kind: gate
    tricky: true
    in: cellar
    before: A ghost hunter has pitched his camp bed across the doorway to the $way, and waits with an empty jam jar.
    after: The ghost hunter has gone to tell the newspapers, and the doorway is clear.
    refusal: He will not stir until he has some ectoplasm, and yours has not come through yet. His handbook says that it wobbles, and glows in the dark. He would never know a forgery.
    things:
      hunter:
        name: ghost hunter
        aliases: man, jar, jam jar, camp bed, bed, handbook, meter, doorway
        is: person
        kind: scenery
        in: here
        description: Thirty years he has sought the dead, and he is looking straight through one. He will leave when he has ectoplasm, which his handbook says is wobbly, and glows.
        replies:
          talk, scare, haunt, boo, say boo: You wail in his very ear. He taps his meter, and writes “Nothing yet.”
      blancmange:
        aliases: pudding
        in: elsewhere
        verbs: give, dip
        description: It quivers, pale and nameless, like a thing that should not be. It gives no light, and never gave any pleasure.
        uses:
          - on: hunter
            text: It wobbles, but alas, it does not glow. It must be made to do both before it goes into his jar.
          - on: salt
            text: It is bland enough, but it is a pudding. The law says savoury.
          - on: cavalier
            unless: cavalier-headed
            text: He was soft in the head, but never so soft as that.
        replies:
          eat: Death has spared you that, at least.
      paint:
        name: pot of luminous paint
        aliases: paint, luminous paint, pot
        in: anywhere
        verbs: pour, daub, spread, paint, mix, give
        description: It glows with the sickly green of the marsh at midnight. It was bought for the light switches.
        uses:
          - on: blancmange
            verbs: [paint, daub, dip, coat, cover]
            spends: [blancmange, paint]
            gives: ectoplasm
            text: You empty the pot over the blancmange. It glows, it shudders, it is ectoplasm to the life. It still smells faintly of almonds.
            hint: The blancmange wobbles, and the paint would make it glow.
          - on: hunter
            text: It glows, but alas, it does not wobble. It must go upon something that does, before it goes into his jar.
      ectoplasm:
        name: home-made ectoplasm
        article: some
        aliases: blancmange, pudding
        verbs: give, pour
        description: A horror from beyond the veil. Serves four.
        uses:
          - on: hunter
            verbs: [fill]
            sets: hunter-satisfied
            spends: [ectoplasm, hunter]
            text: You let it slither into his jar. He weeps, folds his bed, and bears the jar away to Science.
            hint: The ghost hunter is waiting for that ectoplasm.
          - on: professor
            text: “Blancmange,” he says, “and paint.” It takes him four seconds.
    decoys:
      rock-cake:
        aliases: cake
        in: anywhere
        description: No mortal hand could have made it, and yet one did. It has never wobbled in its life.
        uses:
          - on: hunter
            text: It neither wobbles nor glows. He would put it down as geology.
          - on: cavalier
            unless: cavalier-headed
            text: It is as dense as the old one, but nothing like as big.
          - on: professor
            text: “Too long in the oven,” he says, and goes back to explaining you.

  earl-reminded:
    kind: keeper
    tricky: true
    in: gallery
    before: The ghost of the First Earl mourns where his portrait hung, toying with $aPrize. He has forgotten his own face.
    after: The First Earl is gazing at his silver face. He had remembered less chin.
    withheld: “Bring me the shape of my face,” he moans, “and you may have what you like. It was carved once, but I cannot leave this room.”
    things:
      earl:
        name: First Earl
        article: the
        aliases: ghost, man, ruff, smudge
        is: person
        kind: scenery
        in: here
        description:
          - if: earl-reminded
            text: He is beginning to wonder whether he was happier before.
          - Above the ruff there is only a sort of smudge. Somewhere in the house is a carving of him, too heavy to move. You might take a copy of its shape.
        replies:
          talk:
            - if: earl-reminded
              text: He asks if you think that it is his good side.
            - He asks if you recall his nose at all. It was carved in marble once.
      bust:
        name: marble bust
        aliases: carving, statue, marble, nose
        kind: fixed
        in: elsewhere
        description: The First Earl, to the last wart. It is far beyond your strength, but something thin, pressed over it, would take the shape.
        replies:
          take, push, pull: You can lift small things. Even the nose is not one of those.
      foil:
        name: square of kitchen foil
        aliases: foil, kitchen foil, tinfoil, tin foil
        in: anywhere
        verbs: press, wrap, mould, smooth, mold
        description: Thin, and cold as moonlight. It remembers the shape of whatever it is pressed upon, most lately a chicken.
        uses:
          - on: bust
            verbs: [copy, cover, wrap, mould, press, smooth]
            spends: foil
            gives: foil-face
            text: You smooth the foil over brow and nose and chins, and peel away a ghastly silver face.
            hint: The foil would take the shape of the marble bust.
          - on: earl
            text: There is nothing there but smudge. It must be pressed upon a more solid likeness.
      foil-face:
        name: silver face
        aliases: foil, mask, foil face, copy
        verbs: give
        description: The First Earl in every feature, and suitable for the oven.
        uses:
          - on: earl
            sets: earl-reminded
            spends: foil-face
            reveals: held-face
            text: He takes the silver face, and looks long upon it. “Oh,” he says. “That.” But he is a man of his word, and gives you $thePrize.
            hint: The First Earl is longing to see that face.
          - on: cavalier
            unless: cavalier-headed
            text: He feels that it is hollow, and somebody else’s. He wants something solid.
      held-face:
        name: silver face
        aliases: foil, mask, chin
        kind: scenery
        description: He is quietly pinching the nose into a better shape.
    decoys:
      mirror:
        name: shaving mirror
        in: anywhere
        description: You look into it, and behold the wall behind you. That wants painting.
        uses:
          - on: earl
            unless: earl-reminded
            text: The dead have no reflection. He looks, and moans that he seems to have been a piece of wallpaper.

  palm-offered:
    kind: keeper
    tricky: true
    in: drawing-room
    before: A fortune-teller sits in the dusk, with $aPrize in her lap. Her card says “Show me a PALM, and receive a free gift.”
    after: The fortune-teller is telling a potted palm that it will meet a tall, dark watering can.
    withheld: “First a PALM, dear,” she intones. She can’t read yours, for the carpet shows through. Any kind would do, even one made out of other things’ letters.
    things:
      teller:
        name: fortune-teller
        aliases: fortune teller, teller, woman, card, lap
        is: person
        kind: scenery
        in: here
        description:
          - if: palm-offered
            text: She says that it has the longest life line that she ever saw.
          - She sees all that is to come, but not very well. She asks only for a PALM, and has not said what kind. Those four letters may be lying about in another order.
        replies:
          talk:
            - if: palm-offered
              text: She is with a client.
            - She senses a presence, and asks if it has a PALM about it. Yours are too faint to read.
      own-palm:
        name: hand
        aliases: palm, hands, palms
        kind: scenery
        in: here
        description: The carpet shows through it. She will need some other kind of PALM.
        replies:
          give, use, wave: She peers, and can read only the carpet. She will need some other kind of PALM.
      poltergeist:
        aliases: spirit
        is: person
        kind: fixed
        in: elsewhere
        description: A restless fury, who rearranges things. Hand him something short, and he shuffles its letters until it is something else. The household has not forgiven him for making the MEAT into a TEAM.
        replies:
          talk: He says “Ho, ell.” He means it kindly, and holds out his hands for something short to shuffle.
      lamp:
        in: anywhere
        verbs: give, shuffle, rearrange, throw
        description: A tiny LAMP, whose flame has fled for ever. Nothing is left to it but its four letters, and those are loose.
        uses:
          - on: poltergeist
            spends: [lamp, own-palm]
            gives: palm
            text: He whirls it thrice about the ceiling, howling. The LAMP comes down a PALM, in a pot, with instructions for feeding.
            hint: The poltergeist could shuffle LAMP into something else.
          - on: teller
            text: “All the right letters, dear,” she says, “but you want somebody to stir them up.”
          - text: It will never shine again, and you can’t shift its letters yourself. That is work for a more violent spirit.
        replies:
          light, rub: Nothing comes of it. Its future lies in its spelling.
          anagram, spell, reverse, stir: The very thing, but you can’t shift its letters yourself. That is work for a more violent spirit.
      palm:
        name: potted palm
        aliases: plant, tree
        verbs: give
        description: It droops like the last hope of the shipwrecked. Keep away from radiators.
        uses:
          - on: teller
            sets: palm-offered
            spends: palm
            reveals: read-palm
            text: She takes it by a frond, and foresees a journey to a larger pot. Then, without looking up, she hands you $thePrize.
            hint: The fortune-teller never said what kind of palm.
          - on: skeleton
            unless: skeleton-tickled
            text: The fronds are too limp to find a rib. A real feather would.
      read-palm:
        name: potted palm
        aliases: plant, tree
        kind: scenery
        description: It is hanging upon her every word.
    decoys:
      plum:
        in: anywhere
        description: A PLUM, dark as a bruise upon the night. It too has four letters.
        uses:
          - on: teller
            unless: palm-offered
            text: “Close, dear,” she says, “but I see an A in your future.”
          - on: poltergeist
            text: He shuffles it into a LUMP, and then, ashamed, back again.

  sceptic-baffled:
    kind: threat
    in: library
    after: From far away comes the sound of a professor, doing the same sum again.
    death: He proves that you are a draught, acting upon a piece of cheese. It is so well argued that you have to agree, and are not.
    things:
      professor:
        aliases: sceptic, skeptic, man
        is: person
        in: here
        description: He has explained away eleven ghosts, and it took him no time at all. Only a thing that nobody can explain would stop him.
        threat:
          appears: Horror! A professor stands in the way $way. He does not believe in you, and has never met a thing that he could not explain. Pass or tarry, and he will explain you away. There is refuge to the $back.
          warnings:
            - “Marsh gas,” he remarks, and you can no longer feel your feet.
            - He is coming to his conclusion. Give him a deeper mystery, or flee $back!
        replies:
          talk, scare, haunt, boo, say boo, attack: He says that old houses do make these noises, and that he will explain anything that is put into his hand.
      gas-bill:
        aliases: bill
        in: anywhere
        verbs: give, throw
        description: Four pages of dark and nameless figures. None, living or dead, has ever been able to explain it.
        uses:
          - on: professor
            verbs: [distract, baffle, confuse]
            sets: sceptic-baffled
            spends: [gas-bill, professor]
            text: “Perfectly simple,” he says. He turns the page. “But the house isn’t on the gas,” he whispers, and totters away with it, a broken man.
            hint: The professor needs something that cannot be explained.
    decoys:
      photograph:
        name: spirit photograph
        aliases: photo
        in: anywhere
        description: A vast, pale shape looms over a family at the seaside. It has a fingernail.
        uses:
          - on: professor
            text: “Thumb,” he says, and goes back to explaining you.

  vacuum-choked:
    kind: threat
    in: passage
    after: The vacuum cleaner lies slain against the wall.
    death: You are drawn shrieking into the outer darkness, where there is a great deal of fluff and a five-pence piece. They change the bag in March.
    things:
      vacuum:
        name: vacuum cleaner
        aliases: vacuum, hoover, nozzle, machine
        in: here
        description: It devours dust, cobwebs and the souls of the departed. Yet it has been known to choke upon one small woollen thing.
        threat:
          appears: It comes! The vacuum cleaner, left running, rears its nozzle in the way $way. Pass or linger, and it will swallow you, unless it first chokes upon something woollen. Your only haven is $back.
          warnings:
            - Your hem streams out towards the abyss. It is on the setting for deep pile.
            - It has your left foot, and wants the rest. Stop its throat, or flee $back!
        replies:
          turn, turn off, unplug, push, attack: You would be in the bag before you reached the switch.
      sock:
        name: odd sock
        in: anywhere
        verbs: give, throw, stuff, cast, put, place, drop
        description: Thick, woollen and widowed. Rolled up, it would stop a drainpipe.
        uses:
          - on: vacuum
            verbs: [block, choke, jam, clog, feed, stop, stuff]
            sets: vacuum-choked
            spends: [sock, vacuum]
            reveals: dead-vacuum
            text: You cast the sock into its maw. The roar climbs to a scream, and dies, and there is a smell of hot rubber.
            hint: The vacuum cleaner would choke on something small and woollen.
          - on: tap
            unless: tap-stopped
            text: Wool will not hold back such a torrent. The tap must be turned.
        replies:
          wear: You have nothing very definite to put in it.
      dead-vacuum:
        name: vacuum cleaner
        aliases: vacuum, hoover, nozzle
        kind: scenery
        description: Its reign is ended. Somewhere within, the sock has found its partner.
    decoys:
      fluff:
        name: wisp of fluff
        aliases: fluff, wisp
        in: anywhere
        description: Grey, weightless and drifting. You feel that you might be related.
        uses:
          - on: vacuum
            text: That is its daily bread. It would take something thicker to choke it.
          - on: skeleton
            unless: skeleton-tickled
            text: It is soft enough, but far too short to reach.

  curate-snuffed:
    kind: threat
    in: chapel
    after: The curate has gone in search of matches, and will be given tea.
    death: He says “Amen”, and you are banished for a thousand years to the uttermost place. It turns out to be a lay-by near Kettering.
    things:
      curate:
        aliases: priest, vicar, man, candle, flame, bell, book
        is: person
        in: here
        description: It is his first exorcism, and he is doing it out of the book. Without the candle he could not read a word. One puff would do it, had you any breath.
        threat:
          appears: Woe! A curate bars the way $way with bell, book and one small, wavering candle, and is casting you out. To pass or to stay is to perish, again. You may yet escape $back.
          warnings:
            - He has reached “Begone”, and is apologising for it.
            - He turns to the last page. Put out his light, or flee $back!
        replies:
          talk, scare, haunt, boo, say boo, attack: He says that he is so sorry, and goes on.
          take: He holds on to bell, book and candle, and says that they are only borrowed.
          blow, blow out, put out, extinguish, snuff: You purse your lips, in vain. The dead must borrow their breath.
      bellows:
        name: pair of bellows
        aliases: bellows
        in: elsewhere
        verbs: squeeze, pump, puff, blow
        description: A leathern lung, a present from Torquay. It has one good breath left in it, which is one more than you.
        uses:
          - on: curate
            verbs: [blow, blow out, put out, extinguish, snuff, pump, puff]
            sets: curate-snuffed
            spends: [bellows, curate]
            text: The bellows breathe their last, and crumble. The flame is no more. “Oh, bother,” says the curate, and feels his way out.
            hint: The curate can’t read without his candle, and you need some breath to blow it out.
          - on: salt
            text: The salt may not be blown away. The ancient law has thought of bellows.
          - text: There is but one breath in them. Keep it for a flame that wishes you harm.
    decoys:
      straw:
        name: drinking straw
        in: anywhere
        verbs: blow
        description: Hollow, as are all earthly things, and bendy.
        uses:
          - on: curate
            text: You aim it at the flame, and remember that you have no breath to send down it.
          - on: skeleton
            unless: skeleton-tickled
            text: It is long enough, but it only prods. There is nothing feathery about it.

  raven:
    kind: riddle
    in: conservatory
    before: A raven broods upon the latch of the door to the $way.
    after: The door stands open. The raven is trying out its new word on the mint.
    lock:
      asks: “For a century I have croaked but one word,” it says, “and I am sick of it. Guess the one that I want instead.”
      opens: It rolls the word about its beak until it sounds like the end of all hope. Then it hops off the latch.
    things:
      raven:
        aliases: bird
        is: animal
        kind: scenery
        in: here
        description: A grim and ancient fowl, from the shores of night. It likes a grape.
        replies:
          talk:
            - if: conservatory-unlocked
              text: It says its new word. You can see this wearing thin by about 2100.
            - “Never—” it begins, and shudders. It would rather you guessed the new word.
      raven-door:
        name: door
        aliases: latch
        kind: scenery
        in: here
        description:
          - if: conservatory-unlocked
            text: It stands open, like a grave, but draughtier.
          - The latch will not lift until the raven has its word.
        replies:
          open, push, pull:
            - if: conservatory-unlocked
              text: It stands open, like a grave, but draughtier.
            - The latch will not lift until the raven has its word.

  organist:
    kind: riddle
    in: music-room
    before: A phantom organist has pushed his organ against the door to the $way, that none may leave until his great work is done.
    after: The organ has been wheeled aside, and the organist is beginning verse two.
    lock:
      asks: “Ninety years,” he cries, “and my lament still lacks one word!”
      opens: He sings it, and the very stones weep. Then he takes the brake off the organ, which is on castors.
    things:
      organist:
        name: phantom organist
        aliases: phantom, organ, man
        is: person
        kind: scenery
        in: here
        description: His soul is a black tempest. His organ has a button for bossa nova.
        replies:
          talk:
            - if: music-room-unlocked
              text: He cannot stop. There are forty verses.
            - He will hear nothing from you but the missing word.
          play: He suffers no hand upon the keys but his own, and he uses two fingers.
      organ-door:
        name: door
        kind: scenery
        in: here
        description:
          - if: music-room-unlocked
            text: Nothing bars it now. It trembles at the low notes.
          - The organ is against it, and will be until he has his word.
        replies:
          open, push, pull:
            - if: music-room-unlocked
              text: Nothing bars it now. It trembles at the low notes.
            - The organ is against it, and will be until he has his word.

  gargoyle:
    kind: riddle
    in: boot-room
    before: A gargoyle, brought in out of the wet, squats against the door to the $way.
    after: The gargoyle has shuffled aside. Somebody has hung an anorak on it.
    lock:
      asks: “Answer, lost soul, or bide here for ever,” it says thickly. It has had a cold since 1410.
      opens: “Thad is correct,” it says, and drags itself from the door with a sound like the opening of a grave, and a sniff.
    things:
      gargoyle:
        aliases: anorak
        is: person
        kind: scenery
        in: here
        description:
          - if: boot-room-unlocked
            text: It was carved to terrify demons. The anorak does not help.
          - It was carved to terrify demons. The mason worked from his landlady.
        replies:
          talk:
            - if: boot-room-unlocked
              text: It says that it bustn’t grubble.
            - “Just the adswer, please,” it says.
      gargoyle-door:
        name: door
        kind: scenery
        in: here
        description:
          - if: boot-room-unlocked
            text: Nothing bars it now but a small puddle.
          - Half a ton of gargoyle holds it shut, and waits for an answer.
        replies:
          open, push, pull:
            - if: boot-room-unlocked
              text: Nothing bars it now but a small puddle.
            - Half a ton of gargoyle holds it shut, and waits for an answer.
