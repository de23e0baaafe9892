# The voice is a ringmaster’s patter, which announces everything, however small, as a marvel.

start: booth
ways:
  - Step right this way, $ways!
  - The wonders continue $ways!
  - At no extra charge, you may proceed $ways!
replies:
  shout, sing: What lungs, ladies and gentlemen! A cow has looked up in the next field!
  talk: A speech, ladies and gentlemen! And addressed to nobody in particular!
  listen: Silence, please! And there it is, the world-famous sound of somebody hammering a peg!
  jump, dance: Four inches, ladies and gentlemen! Straight up! And back down the very same way!
  smell: Sawdust, onions and wet canvas, together for the first time in one nose!
  think, pray: Watch the forehead, ladies and gentlemen! There is nobody working it from behind!
  clap, applaud, cheer: Thank you! Thank you! You are too kind, and there is only one of you!
  bow, curtsey: Bent in the middle, ladies and gentlemen, and straightened again without tools!
  juggle: Nothing at all, ladies and gentlemen, in both hands at once! And not a bit of it dropped!
  somersault, cartwheel, tumble: Over you go! Very nearly! The legs will follow at a later performance!
  gasp, marvel: And well you may! There is no charge for the first one!

goals:
  note:
    title: Permission to Run Away
    summary: Nobody may run away to this circus without a note from home.
    intro: |
      Presenting, all the way from the end of the road, a child who has run away to the circus! But nobody joins without a note from home and a clean handkerchief. You brought both! You showed them to a conjuror! He is very sorry, and says that they usually turn up somewhere.
      Find the note and the handkerchief, and present them to the Proprietor in the Golden Wagon.
    in: golden-wagon
    before: And here, in person, the Proprietor, with her hand held out for your papers!
    things:
      proprietor:
        name: Proprietor
        article: the
        aliases: woman, owner, hand, her hand
        is: person
        kind: scenery
        in: here
        description: She has tamed lions, tigers and two tax inspectors! She requires a note from home and a clean handkerchief.
        replies:
          talk: “Note,” she says. “Handkerchief.” What a speech, ladies and gentlemen!
      note:
        name: note from home
        aliases: note, papers, paper, letter
        in: anywhere
        verbs: give, present, show
        description: In the original biro! “Please let my child run away. Back by Sunday, and no lions after eight.”
        uses:
          - on: proprietor
            with: handkerchief
            ends: won
            text: She reads the note! She inspects the handkerchief! She turns it over, ladies and gentlemen, and it is clean on both sides!
            hint: The Proprietor, in the Golden Wagon, wants the note and the handkerchief.
          - on: proprietor
            without: handkerchief
            text: That is half of your papers! She will not read a word until you have a clean handkerchief as well.
      handkerchief:
        name: clean handkerchief
        aliases: hanky, hankie
        in: anywhere
        verbs: give, present, show
        description: Four corners! Count them! And never once blown!
        uses:
          - on: proprietor
            with: note
            ends: won
            text: She reads the note! She inspects the handkerchief! She turns it over, ladies and gentlemen, and it is clean on both sides!
            hint: The Proprietor, in the Golden Wagon, wants the note and the handkerchief.
          - on: proprietor
            without: note
            text: Spotless! A triumph! But she must have the note from home as well.
    ending: You are engaged on the spot, and handed a shovel. That night, before nine hundred people, you follow the horses round the ring, and you get the biggest cheer of the evening!

  cannonball:
    title: A Flying Start
    summary: The Human Cannonball has retired, and you are exactly the right width.
    intro: |
      Sensation! You ran away to the circus only this morning, and already there is a vacancy! The Human Cannonball has retired, in mid-air, and his equipment has come down all over the showground.
      Find his goggles and the fuse, bring them to the cannon on the Launching Ground, and go up in the world!
    in: launching-ground
    before: Behold the mighty cannon, fifteen feet long and exactly your width!
    things:
      cannon:
        aliases: gun, barrel, hole, haystack
        kind: scenery
        in: here
        description: Aimed, by experts, at a haystack! It lacks only a fuse, and a passenger in goggles.
        verbs: fire, light, load, enter, climb, get in
        uses:
          - with: [goggles, fuse]
            ends: won
            text: On go the goggles! In goes the fuse! In go you, feet first, and a passing clown obliges with a match!
            hint: The cannon on the Launching Ground needs the fuse, and you need the goggles.
          - text: Such courage! But there is no flight without both the fuse and the goggles.
      goggles:
        article: some
        in: anywhere
        verbs: wear
        description: Proof against wind, smoke and wasps coming the other way!
        uses:
          - on: cannon
            with: fuse
            ends: won
            text: On go the goggles! In goes the fuse! In go you, feet first, and a passing clown obliges with a match!
            hint: The cannon on the Launching Ground needs the fuse, and you need the goggles.
          - on: cannon
            without: fuse
            text: The passenger is ready, ladies and gentlemen! But the cannon has no fuse!
          - text: A perfect fit! You take them off again, and save them for the cannon.
      fuse:
        in: anywhere
        verbs: light, load
        description: Six inches of pure suspense!
        uses:
          - on: cannon
            with: goggles
            ends: won
            text: On go the goggles! In goes the fuse! In go you, feet first, and a passing clown obliges with a match!
            hint: The cannon on the Launching Ground needs the fuse, and you need the goggles.
          - on: cannon
            without: goggles
            text: Fly without goggles? Never, in the history of this establishment!
          - on: floss-machine
            text: Too floppy, ladies and gentlemen! It calls for a stick!
          - text: Not here! It performs only with the cannon.
    ending: Over the tents! Over the church! Over your own house, where your mother looks up and calls out that you have no coat on! And into the haystack, ladies and gentlemen, a star!

  wedding:
    title: The Smallest Show on Earth
    summary: Two performing fleas are to be married, and the best man has lost everything.
    intro: |
      Roll up for the wedding of the year! On the very day that you run away to the circus, its two leading fleas are to be married! But the best man got excited and jumped, and he cannot say where he let go of things.
      Find the tiny veil and the wedding ring, and bring them to the happy couple in the Flea Circus.
    in: flea-circus
    before: On a velvet cushion, very nearly visible, stand the happy couple!
    things:
      couple:
        name: happy couple
        aliases: fleas, flea, bride, groom, cushion
        is: animal
        kind: scenery
        in: here
        description: They met on a spaniel! She will not be married without her veil, nor he without the ring.
        replies:
          talk: They reply at the tops of their voices! You will have to take our word for it.
      veil:
        name: tiny veil
        in: anywhere
        verbs: give, present, lower, put, place
        description: One quarter of an inch of the finest lace, including the train!
        uses:
          - on: couple
            with: wedding-ring
            verbs: [marry]
            ends: won
            text: You lower the veil over the bride! You lay down the ring! And the two of them, without a safety wire, jump through it!
            hint: The couple in the Flea Circus need the veil and the ring.
          - on: couple
            without: wedding-ring
            text: The bride will be radiant! But there is no wedding without the ring.
      wedding-ring:
        aliases: ring
        in: anywhere
        verbs: give, present, lay, put, place
        description: Solid gold, and roomy enough for both families!
        uses:
          - on: couple
            with: veil
            verbs: [marry]
            ends: won
            text: You lower the veil over the bride! You lay down the ring! And the two of them, without a safety wire, jump through it!
            hint: The couple in the Flea Circus need the veil and the ring.
          - on: couple
            without: veil
            text: The groom leaps for joy! But the bride will not stir without her veil.
    ending: Married, ladies and gentlemen! You are taken on at once as Master of the Fleas. And as a special honour, never before granted to a beginner, they will be spending the honeymoon on you!

rooms:
  booth:
    name: Ticket Booth
    description: Behold the ticket booth, and before it, held over for a third week, the celebrated puddle!
    scenery:
      booth, ticket booth, tickets: It seats one! And it has been full every night!
      puddle: Deeper than it looks, ladies and gentlemen! Ask the mayor!
  golden-wagon:
    name: Golden Wagon
    called: the Golden Wagon
    description: Gold walls! Gold curtains! A kettle that is very nearly gold!
    scenery:
      walls, curtains, gold: Two coats, ladies and gentlemen!
      kettle: It has boiled before the crowned heads of Europe!
  launching-ground:
    name: Launching Ground
    description: Observe the grass, all of it lying the same way! Observe the daisies, who have learned to duck!
    scenery:
      grass, daisies: Entirely self-taught!
  flea-circus:
    name: Flea Circus
    description: A complete circus on one tea tray! Kindly do not scratch, as it may be a member of the cast.
    scenery:
      tray, tea tray, circus, cast: It seats four thousand, and can be wiped with a cloth!
    replies:
      scratch: Stop! That may be the tenor!
  gymnasium:
    name: Gymnasium
    aliases: gym
    description: Here are iron bars tied in bows! Here is a telephone book, torn in half by somebody who was only looking up a number!
    scenery:
      bars, iron bars, bows: The Strongman was wrapping a present!
      telephone book: Now in two volumes!
  quiet-tent:
    name: Quiet Tent
    description: Lend an ear to the only silence in captivity! It travels in its own wagon, packed in felt.
    scenery:
      silence, felt: Nineteen years old, and never been broken!
    replies:
      listen: Not a sound, ladies and gentlemen! And there is plenty more where that came from!
      shout, sing: You fill your lungs! You see how much the silence is insured for! You let them down again.
  paddock:
    name: Paddock
    description: Hay, ladies and gentlemen! Actual grass, dried by a secret process known only to the sun!
    scenery:
      hay, grass: Eaten nightly, before a live audience!
    replies:
      play, waltz, hum, whistle, sing: Charming! But the horses of this establishment take their waltz from a steam organ, and from nothing smaller!
  practice-ring:
    name: Practice Ring
    description: On this very sawdust, more things have been dropped than anywhere else on earth!
    scenery:
      sawdust: Formerly a tree! What a career!
  small-wagon:
    name: Smallest Wagon
    description: A bedroom, a kitchen and a grand staircase, all in the space of a wardrobe! Please breathe in turns.
    scenery:
      bedroom, kitchen, staircase, grand staircase: Each of them folds away into the other two!
  hypnotist:
    name: Hypnotist’s Tent
    description: Gaze, if you dare, upon the spiral wallpaper! A card announces that the Professor has gone to lunch.
    scenery:
      wallpaper, spiral, spirals: You are feeling sleepy! You are feeling that it would look nice in the hall!
      card: “You will not notice how long I am gone.”
      professor: At lunch, ladies and gentlemen! He has persuaded the waiter that he has paid!
  target-tent:
    name: Target Tent
    description: Admire the canvas, which has four thousand slits in it! The best-ventilated tent in the world!
    scenery:
      canvas, slits, tent: When the wind is right, it plays a chord!
  menagerie:
    name: Menagerie
    description: See the cages, each with its own armchair! The animals lock them from the inside, to keep out the public.
    scenery:
      cages, cage, armchair, armchairs: Private, ladies and gentlemen! By appointment only!
  bath-tent:
    name: Bath Tent
    description: Presenting the largest bath on wheels, and in it, afloat without assistance, a duck of ordinary size!
    scenery:
      bath, wheels: Filled on Monday, and warm by Friday!
      duck: Rubber, ladies and gentlemen, from beak to tail!
  barber:
    name: Barber’s Wagon
    description: Marvel at the striped pole! The stripes go up all day, and science cannot say where they get to!
    scenery:
      pole, striped pole, stripes: There goes another!
  washing-lines:
    name: Washing Lines
    description: High above the ground, and without a thought for their own safety, forty pairs of tights!
    scenery:
      tights, lines, washing: Hanging by their toes! In this wind!
  big-top:
    name: Big Top
    description: The Big Top itself! Nine hundred seats, and a pole in front of every one!
    scenery:
      seats, seat: Genuine plank!
      pole, poles: Seen by more people than any other act!
  fortune-tent:
    name: Fortune Tent
    description: Tremble before the crystal ball, which sees all, and on a clear day gets the cricket!
    scenery:
      ball, crystal ball, crystal, cricket: Rain stopped play! Tomorrow!
  schoolroom:
    name: School Wagon
    description: The only school in the land that is never where the inspector left it! Six desks, all performing in rows!
    scenery:
      desks, desk: The lids go up! The lids come down!
  baggage:
    name: Baggage Wagon
    description: Sixty trunks, ladies and gentlemen, and not one of them attached to an elephant!
    scenery:
      trunks, trunk, baggage: They have been round the world three times, and twice it was by mistake!
  cookhouse:
    name: Cookhouse
    description: Gasp at the Everlasting Stew, now in its fourteenth season, with several of the original carrots!
    scenery:
      stew, carrots, carrot: Often imitated! Never finished!

puzzles:
  strongman-bluffed:
    kind: gate
    in: gymnasium
    before: Filling the way $way, the Strongman! He steps aside only for somebody who can show him a greater weight than he can lift!
    after: The Strongman has stepped aside, and is having a small sit-down!
    refusal: He does not budge! His record is half a ton. Show him something heavier, or something that says it is!
    things:
      strongman:
        name: Strongman
        article: the
        aliases: man, strong man
        is: person
        kind: scenery
        in: here
        description:
          - if: strongman-bluffed
            text: He is writing to his mother about you!
          - His record is half a ton! He can read a label, given time! And he believes every word!
        replies:
          talk:
            - if: strongman-bluffed
              text: He asks what you have for breakfast! He takes notes!
            - “Half a ton,” he says. “Beat that.” And that is his entire conversation!
          push, attack, pull: An astonishing effort! He may notice it later in the week.
      dumbbell:
        name: enormous dumbbell
        aliases: dumbbell, weight, barbell
        in: elsewhere
        verbs: raise, show, wave, hoist, throw, lift
        description: Marked TWO TONS, in white paint! And made, between ourselves, of cardboard.
        uses:
          - on: strongman
            verbs: [impress, bluff, fool, lift, raise]
            sets: strongman-bluffed
            spends: dumbbell
            text: Two tons! With one hand! While scratching your ear! You toss it away over the tents, and the Strongman totters aside.
            hint: The Strongman goes by what a weight says, and not by what it weighs.
          - text: Stupendous! But save it for somebody who knows about weights.
    decoys:
      paperweight:
        in: anywhere
        verbs: raise, show
        description: Solid brass, and honestly marked FOUR OUNCES!
        uses:
          - on: strongman
            unless: strongman-bluffed
            text: Up it goes! He reads the label, and is not afraid.

  mime-unlocked:
    kind: gate
    in: quiet-tent
    before: Across the way $way, a mime has built a wall that is not there, with a locked door that is not there either!
    after: The mime is holding open the door that is not there!
    refusal: You walk smack into nothing at all! What workmanship! That lock will take a key of the same material.
    things:
      mime-door:
        name: door that is not there
        aliases: [door, wall, lock, keyhole, mime, invisible door, invisible wall]
        kind: scenery
        in: here
        description:
          - if: mime-unlocked
            text: Wide open! The mime is shivering in the draught!
          - Floor to roof, and solid nothing! The mime points out the keyhole. No real key would fit it!
        replies:
          talk: The mime replies at length, and you could hear a pin drop!
          climb, break, push: It is the finest nothing that money can buy, and it does not give an inch!
      imaginary-key:
        in: anywhere
        verbs: give, turn
        description: Look closely, ladies and gentlemen! Closer! No, there is nothing there, and it is beautifully cut!
        uses:
          - on: mime-door
            verbs: [unlock, open, turn]
            sets: mime-unlocked
            spends: imaginary-key
            text: You put nothing into nothing, and turn it twice! The door swings open. The mime pockets the key, and mops up a tear.
            hint: A door that is not there needs a key that is not there.
    decoys:
      iron-key:
        in: anywhere
        description: Guaranteed real! Visible from every side!
        uses:
          - on: mime-door
            unless: mime-unlocked
            text: It goes straight through the lock without touching! Far too real, says the mime, with his eyebrows.

  horses-waltzed:
    kind: gate
    in: paddock
    before: Eight Dancing Horses stand nose to tail across the way $way! They will not stir a hoof until they hear their waltz!
    after: Round and round the edge go the Dancing Horses, and well out of your way!
    refusal: Thirty-two legs, and no gap! They move only for a waltz, played loud enough to be heard all over the showground.
    things:
      horses:
        name: Dancing Horses
        article: the
        aliases: horse, hoof, legs
        is: animal
        kind: scenery
        in: here
        description:
          - if: horses-waltzed
            text: One, two, three! One, two, three! And what they do with the fourth leg is a trade secret!
          - Artists, every one! They are waiting for their music, which comes from a machine somewhere on the showground.
        replies:
          push, pull, ride, scare, talk: They attend to nothing but their waltz!
      waltz:
        aliases: tune
        kind: scenery
        in: here
        description: Three beats to the bar, and all of them supplied by steam organ!
        replies:
          play, hum, whistle, sing, dance, use:
            - if: horses-waltzed
              text: They have it by heart now, thank you!
            - The very thing! But they will take it only from a steam organ, and there is one on the showground!
      organ:
        name: steam organ
        aliases: lever, waltz, music, machine
        kind: fixed
        in: elsewhere
        verbs: play, pull, push, start, turn, wind
        description: Ninety pipes! One lever! One tune, a waltz, and it can be heard in three counties!
        uses:
          - unless: horses-waltzed
            sets: horses-waltzed
            text: You pull the lever, and out thunders a waltz! Across the showground, eight horses prick up their ears and dance out of somebody’s way!
            hint: The Dancing Horses are waiting for a waltz, and the steam organ knows one.
          - text: No encores! It is getting its steam back, and the horses have the tune by heart!
    decoys:
      bugle:
        in: anywhere
        verbs: blow, play
        aliases: march, waltz tune, trumpet
        description: It knows one tune, a march, and is not afraid to use it!
        uses:
          - on: horses
            unless: horses-waltzed
            text: A waltz is the very thing, but the bugle knows only a march! The waltz comes out of a steam organ, somewhere on the showground!
          - text: Left, right! Left, right! It knows nothing but that march! For a waltz, apply to a steam organ!

  juggler-dared:
    kind: keeper
    in: practice-ring
    before: The Great Juggler is keeping two plates and $aPrize in the air, and yawning! He longs for something more dangerous!
    after: The Great Juggler is keeping two plates and a cactus in the air, and has never been so wide awake!
    withheld: Too quick for you! He will swap, he says, but only for something that really hurts to catch.
    things:
      juggler:
        name: Great Juggler
        article: the
        aliases: juggler, man, plates, plate
        is: person
        kind: scenery
        in: here
        description:
          - if: juggler-dared
            text: “Ow,” he says. “Ow. Ow.” An artist at the height of his powers!
          - He has not dropped a thing since Easter, and he is bored! Throw him something with no safe end, and he will let go of something else.
        replies:
          talk:
            - if: juggler-dared
              text: He cannot talk now! He is living!
            - “Too smooth,” he sighs. “Has nobody anything prickly?”
      flying-cactus:
        name: flying cactus
        aliases: cactus
        kind: scenery
        description: Nine years on a windowsill, and now this!
      cactus:
        aliases: plant
        in: elsewhere
        verbs: throw, give, swap, juggle, toss
        description: Six hundred spikes, ladies and gentlemen, and no handle!
        uses:
          - on: juggler
            sets: juggler-dared
            spends: cactus
            reveals: flying-cactus
            text: You toss him the cactus! He catches it! He says a short word! And out of the whirl, into your hand, he sends $thePrize!
            hint: The Juggler would swap for something that is painful to catch.
    decoys:
      beanbag:
        aliases: bean bag
        in: anywhere
        verbs: throw, juggle
        description: The softest, safest object ever exhibited!
        uses:
          - on: juggler
            unless: juggler-dared
            text: He sends it back with his heel! He was juggling those in his pram.

  knot-undone:
    kind: keeper
    in: small-wagon
    before: The Elastic Lady has tied herself in a knot round $aPrize, and has forgotten how she did it!
    after: The Elastic Lady is undone, and is enjoying having her feet at the bottom!
    withheld: Pulling only makes her tighter! It is some sort of sailor’s knot. If only there were instructions!
    things:
      elastic-lady:
        name: Elastic Lady
        article: the
        aliases: woman, knot, contortionist, feet
        is: person
        kind: scenery
        in: here
        description:
          - if: knot-undone
            text: Five feet four, laid end to end!
          - A sailor showed it to her! Left over right, and then something about a rabbit! With a diagram, anyone could undo it.
        replies:
          talk:
            - if: knot-undone
              text: She thanks you, and the right way up!
            - “Could you look it up?” says a voice from behind a knee.
          pull, touch:
            - if: knot-undone
              text: She has had quite enough of that for one day!
            - You try an ankle, at random. She goes tighter! This calls for instructions.
      handbook:
        name: sailor’s handbook
        aliases: book, instructions, diagram, diagrams
        in: anywhere
        verbs: read, consult, give
        description: Two hundred hitches, bends and bowlines, with diagrams! How to get into them and, by popular demand, how to get out!
        uses:
          - on: elastic-lady
            verbs: [untie, undo, help, free]
            sets: knot-undone
            spends: handbook
            text: Page sixty! The elbow goes round the tree and down the hole, and she is loose! She keeps the book, and you keep $thePrize!
            hint: The Elastic Lady is tied in a sailor’s knot, and somebody will have written it down.
          - text: Two hundred knots, with diagrams, and how to undo every one! Gripping!
    decoys:
      shears:
        article: some
        aliases: scissors
        in: anywhere
        description: The quick way with any knot, provided that nobody is living in it!
        uses:
          - on: elastic-lady
            text: No, ladies and gentlemen! That is a different act altogether!
          - on: juggler
            unless: juggler-dared
            text: They have handles! He wants something with no safe end at all!
          - on: manager
            unless: hen-woken
            text: Snip! But a snip is not a snap, ladies and gentlemen! He broods on!

  hen-woken:
    kind: keeper
    in: hypnotist
    before: A genuine bank manager, who believes that he is a hen, is sitting on $aPrize!
    after: The bank manager is standing up, and wondering why he has corn in his turn-ups!
    withheld: He pecks! He will wake at a snap of the fingers, but yours only make a sort of rubbing noise. Something else must do the snapping!
    things:
      manager:
        name: bank manager
        aliases: man, hen, chicken, fingers
        is: person
        kind: scenery
        in: here
        description:
          - if: hen-woken
            text: Completely cured! He hardly ever scratches the floor.
          - Hypnotised at eleven, and broody by noon! Only a sharp click, like a snap of the fingers, will wake him.
        replies:
          talk:
            - if: hen-woken
              text: He says that it did not work on him!
            - “Cluck,” he says, and you cannot have a loan.
          wake, push, scare, snap, click:
            - if: hen-woken
              text: He is as awake as he ever gets!
            - You try to snap your fingers. Not a sound! You need something that clicks.
      castanets:
        article: some
        in: anywhere
        verbs: click, snap, play, clack, shake, rattle, give
        description: Two scraps of wood! And yet, shut your eyes, and you would swear that it was a finger and thumb!
        uses:
          - on: manager
            verbs: [wake, snap, click]
            sets: hen-woken
            spends: castanets
            text: Click! He rises! He straightens his tie! He takes the castanets as a deposit, and you withdraw $thePrize, still warm!
            hint: The bank manager will wake at anything that sounds like a snap of the fingers.
          - on: horses
            unless: horses-waltzed
            text: All click and no tune! The horses are waiting for a real waltz!
          - text: Click! Enough to wake anybody, if anybody here were waiting for it!
    decoys:
      ginger-snap:
        aliases: biscuit
        in: anywhere
        verbs: snap, break
        description: Left out all night in the dew, and now the bendiest biscuit in the world!
        uses:
          - on: manager
            unless: hen-woken
            text: It bends! It bends further! It makes no sound whatever!
          - text: It bends double, in perfect silence!

  beard-worn:
    kind: gate
    tricky: true
    in: barber
    before: The way $way is reserved for the Bearded Ladies’ Club, and their President is on the door, inspecting chins!
    after: The President of the Bearded Ladies holds the door for you, as for any member!
    refusal: “No beard, no entry!” Any colour will do, ladies and gentlemen, so long as it is big, fluffy and stuck on!
    things:
      president:
        name: President
        article: the
        aliases: [lady, bearded lady, bearded ladies, woman, door, club, chin, chins, face]
        is: person
        kind: scenery
        in: here
        description:
          - if: beard-worn
            text: Four feet of chestnut curls, and she is thinking of going pink!
          - Four feet of chestnut curls! She admits anyone with a big fluffy beard, of any colour, and is too polite to tug.
        replies:
          talk:
            - if: beard-worn
              text: She reminds you that subscriptions are due in March!
            - “Come back when you are fluffier,” she says. And so graciously!
      floss-machine:
        name: candyfloss machine
        aliases: machine, drum, sugar
        kind: fixed
        in: elsewhere
        description: Sugar goes in, and pink fluff whirls round the drum! It wants only something long and thin to be wound on.
        replies:
          use, turn, take, eat: Not with your bare arm! The fluff must be wound on something long and thin.
      drumstick:
        aliases: stick
        in: anywhere
        verbs: dip, twirl, wind, spin, stir
        description: Long! Thin! Retired from music, and willing to be twirled in anything!
        uses:
          - on: floss-machine
            verbs: [make, turn, wind, twirl]
            spends: drumstick
            gives: candyfloss
            text: Round goes the drumstick, and round again! And you are holding a cloud of candyfloss bigger than your head!
            hint: The candyfloss machine needs a stick.
          - on: president
            unless: beard-worn
            text: One whisker, and a wooden one! It needs a great deal of fluff on it.
          - on: manager
            unless: hen-woken
            text: Tap! But a tap is not a snap, ladies and gentlemen! He broods on!
      candyfloss:
        name: cloud of candyfloss
        aliases: candyfloss, floss, candy floss, fluff, beard, cotton candy
        verbs: wear, stick, attach, show
        description: Big! Pink! Fluffy! And it clings to any face that comes near it!
        uses:
          - on: president
            verbs: [fool]
            sets: beard-worn
            spends: candyfloss
            text: You plunge in your chin, and come up bearded to the belt! The President elects you for life. You then quietly eat the evidence.
            hint: Candyfloss would make a fine beard, for the President to see.
          - text: It would suit you! But save it for a judge of chins.
        replies:
          eat: One wisp only! The rest has a career ahead of it.
    decoys:
      moustache:
        name: false moustache
        aliases: mustache
        in: anywhere
        verbs: wear
        description: Thin, waxed and villainous! It covers the upper lip, and not an inch more!
        uses:
          - on: president
            unless: beard-worn
            text: “Moustaches meet on Fridays,” says the President. It is the chin that counts!
          - text: Dastardly! It drops off again at once.

  tumblers-code:
    kind: gate
    tricky: true
    in: washing-lines
    before: The Three Tumbling Brothers have padlocked the gate to the $way, to protect their vests!
    after: The Tumbling Brothers’ gate stands open, on both hinges at once!
    lock:
      asks: A padlock with three dials! Its tag says “The numbers on our vests, from the top of our tower to the bottom.” It is all in their papers, which are lying about the showground!
      opens: Three figures, ladies and gentlemen, and in the right order! The padlock turns a somersault and lets go!
      code: 752
      hint: The programme gives each brother’s number, and the doctor’s bill tells who stands on whom.
    things:
      vest-gate:
        name: gate
        aliases: padlock, lock, tag, dials, vests, brothers, tower
        kind: scenery
        in: here
        description: The brothers stand on one another for a living! Their numbers, and their order, are on papers that they leave all over the showground.
      programme:
        aliases: program
        in: anywhere
        description: Every word a gem! “The Tumbling Brothers, in their Human Tower. Alf wears vest 7, Bert wears 2 and Cyril wears 5.”
      bill:
        name: doctor’s bill
        in: anywhere
        description: A drama in two lines! “To Bert, for Cyril’s bootmarks on his shoulders. To Cyril, for Alf’s bootmarks on his.”
    decoys:
      laundry-list:
        aliases: list
        in: anywhere
        description: Unabridged! “Tumbling Brothers, 3 vests, 6 socks.” It says nothing of what is on the vests, apart from gravy.

  net-spread:
    kind: keeper
    tricky: true
    in: big-top
    before: Sixty feet up, with $aPrize tucked in her sash, sits the Queen of the Trapeze! And she is not coming down without a NET!
    after: The Queen of the Trapeze is lying in her net, with a magazine!
    withheld: Sixty feet, ladies and gentlemen! She will come down for a NET, and nothing less! And in this show a word may be made to turn head over heels!
    things:
      queen:
        name: Queen of the Trapeze
        article: the
        aliases: queen, trapeze, woman, sash, artist
        is: person
        kind: scenery
        in: here
        description:
          - if: net-spread
            text: Down at last, and doing the quiz!
          - Up there since Tuesday! She needs a NET. Three letters, ladies and gentlemen, and they might be lying about in the opposite order!
        replies:
          talk:
            - if: net-spread
              text: She says that she could have come down at any time!
            - “N, E, T!” she calls. What diction!
      trampoline:
        kind: fixed
        in: elsewhere
        description: The Reversing Trampoline! Whatever is bounced on it comes down spelled backwards! One RAT went up, and they are still scraping off the TAR!
        replies:
          use, jump, climb, bounce: You would come down as a UOY, and there is no call for them! Bounce something else.
      ten:
        name: wooden ten
        aliases: number, 10
        in: anywhere
        verbs: [bounce, throw, reverse, flip, turn, spell, invert, rotate, put, place, drop]
        description: The number TEN, as held up by judges! Perfect from the front, and who knows what from the other direction!
        uses:
          - on: trampoline
            verbs: [bounce, jump]
            spends: ten
            gives: net
            text: Up goes the TEN! Over it turns! And down into your arms comes a NET!
            hint: The trampoline spells things backwards. Try it with TEN.
          - on: queen
            text: The right letters, ladies and gentlemen! But they will not turn round by hand. That TEN must be bounced on the Reversing Trampoline!
          - text: Backwards it would be a NET! What a brain! But only the Reversing Trampoline can do it, so bounce it on that!
      net:
        aliases: safety net
        verbs: [spread, hang, give, hold, stretch, throw, put, place, drop, lay]
        description: Ten thousand holes, tied together by hand!
        uses:
          - on: queen
            verbs: [catch, rescue, save, help, spread, stretch]
            sets: net-spread
            spends: net
            reveals: spread-net
            text: You spread the net! She drops, with three somersaults and a twist! And on the second bounce she hands you $thePrize!
            hint: The Queen of the Trapeze is waiting for that net.
      spread-net:
        name: net
        aliases: magazine
        kind: scenery
        description: Ten out of ten!
    decoys:
      nine:
        name: wooden nine
        aliases: number, 9
        in: anywhere
        verbs: bounce, throw, reverse, flip
        description: The number NINE, as held up by judges who are hard to please!
        uses:
          - on: trampoline
            text: Up it goes, and down comes an ENIN! Nobody knows what that is, so you bounce it back.
          - on: queen
            unless: net-spread
            text: “Only nine?” she says. And backwards it is no better! Try another number!
          - text: Backwards it would be an ENIN! The right idea, ladies and gentlemen, and the wrong number!

  stranger-met:
    kind: keeper
    tricky: true
    in: fortune-tent
    before: Madame Tomorrow has foreseen that she will give $aPrize to a tall, dark stranger! She has been waiting eleven years!
    after: Madame Tomorrow is telling everyone that she told them so!
    withheld: Only to a tall, dark stranger! You are a stranger, which is a splendid start. It remains only to be tall, and dressed in something dark.
    things:
      madame:
        name: Madame Tomorrow
        article: none
        aliases: madame, madam, woman, fortune teller, teller
        is: person
        kind: scenery
        in: here
        description:
          - if: stranger-met
            text: Right at last! She never saw that coming!
          - Never wrong, ladies and gentlemen, only early! Her stranger is nine feet high, and in black from head to foot.
        replies:
          talk:
            - if: stranger-met
              text: “You just missed him,” she says.
            - “Too short,” she says, “and too brightly dressed.” Uncanny!
      stilts:
        article: some
        in: elsewhere
        verbs: wear, climb, ride, stand, show, walk, get on, mount
        description: Five extra feet of leg, in seasoned ash! Good for about a dozen steps!
        uses:
          - on: madame
            with: cloak
            sets: stranger-met
            spends: [stilts, cloak]
            text: Up on the stilts! On with the cloak! “At last!” she cries, and hands $thePrize up to you! You stalk out, shed your disguise in a ditch, and stroll back.
            hint: Madame Tomorrow expects somebody both tall and dark.
          - on: madame
            without: cloak
            text: Tall, yes! But dark? In that jumper? You climb down, until you have something black to wear as well.
          - on: floss-machine
            text: Long, yes! Thin, yes! But far too big for the drum!
          - text: You wobble! You climb down! Save them for somebody who is expecting height.
      cloak:
        name: black cloak
        aliases: cape
        in: elsewhere
        verbs: wear, show
        description: Dark as midnight, and cut for a person nine feet high!
        uses:
          - on: madame
            with: stilts
            sets: stranger-met
            spends: [stilts, cloak]
            text: Up on the stilts! On with the cloak! “At last!” she cries, and hands $thePrize up to you! You stalk out, shed your disguise in a ditch, and stroll back.
            hint: Madame Tomorrow expects somebody both tall and dark.
          - on: madame
            without: stilts
            text: A short, dark heap! You crawl out again, until you have some way to be tall as well.
          - text: You vanish entirely! You crawl out, and save it for somebody who is expecting darkness.
    decoys:
      top-hat:
        name: white top hat
        aliases: hat, top hat
        in: elsewhere
        verbs: wear
        description: Adds six inches to any customer! Dazzlingly white!
        uses:
          - on: madame
            unless: stranger-met
            text: A short stranger in a white hat! She has foreseen nothing of the kind.
          - text: It comes down to your chin! You take it off again.

  thrower-fooled:
    kind: threat
    in: target-tent
    after: The knife thrower, smelling lavender, is missing you beautifully!
    death: Forty knives, and not a scratch! But you are pinned to the board by every stitch you have on, and tour in that position for nine years.
    things:
      thrower:
        name: knife thrower
        aliases: man, knives, knife, blindfold
        is: person
        in: here
        description: He cannot see a thing! Yet he has never hit his assistant, for he knows her by her smell of lavender.
        threat:
          appears: Across the way $way, a blindfolded knife thrower is hitting everything that does not smell like his assistant! To pass or to linger is certain doom! The faint-hearted may retire to the $back.
          warnings:
            - Thunk! A new parting, ladies and gentlemen, at no charge!
            - He sniffs! He takes aim! Smell like his assistant, or retire to the $back!
        replies:
          talk, shout: “Is that you, Doris?” He sniffs. “No lavender. It must be the target.”
          attack, push, stop: Rush a man with forty knives? We have not the insurance!
      calm-thrower:
        name: knife thrower
        aliases: man, knives, knife, blindfold
        is: person
        kind: scenery
        description: He calls you Doris, and would not harm a hair of your head!
      scent:
        name: bottle of scent
        aliases: scent, perfume, lavender, bottle
        in: anywhere
        verbs: [wear, splash, spray, dab, sprinkle, pour, open, give, throw, empty]
        description: Essence of Lavender, the property of one Doris! A single splash, and her own mother would be fooled!
        uses:
          - on: thrower
            verbs: [fool]
            sets: thrower-fooled
            spends: [scent, thrower]
            reveals: calm-thrower
            text: You empty the bottle over your head! “Ah, Doris,” he says, and the knives go round you like rain round an umbrella!
            hint: The knife thrower never hits anyone who smells of lavender.
          - text: There is just one splash left! Save it for a nose that matters.
    decoys:
      tiara:
        name: assistant’s tiara
        in: anywhere
        verbs: wear
        description: Put it on, and you would look exactly like a knife thrower’s assistant!
        uses:
          - on: thrower
            text: The very image of her! What a pity that he is blindfolded!
          - text: Dazzling! It slides over one ear, and you take it off.

  lion-headed:
    kind: threat
    in: menagerie
    after: The lion sits to one side with a wooden head in his mouth, holding the pose!
    death: He takes your head in his mouth with perfect gentleness, and waits for the drum roll. The drummer, ladies and gentlemen, left in June.
    things:
      lion:
        aliases: mouth, jaws
        is: animal
        in: here
        description: He is not hungry! He is a professional! He will not rest until there is a head in his mouth, and he is not particular what it is made of.
        threat:
          appears: The lion bars the way $way, jaws wide, waiting for somebody’s head to be put in! Pass or dawdle, and it will be yours! There is safety, for the nervous, to the $back.
          warnings:
            - The lion measures you with one eye! Size six and a half!
            - Wider still! Find him some other head, or take yours to the $back!
        replies:
          talk, pet, scare, attack: He never breaks off in the middle of a trick!
      posing-lion:
        name: lion
        aliases: head, wooden head, mouth
        is: animal
        kind: scenery
        description: The wooden head is the best partner that he has ever had! It does not even sneeze!
      wooden-head:
        aliases: head, wig stand
        in: elsewhere
        verbs: give, throw, put, place
        description: Life-size, for keeping wigs on! It has never known fear, or anything else!
        uses:
          - on: lion
            verbs: [feed]
            sets: lion-headed
            spends: [wooden-head, lion]
            reveals: posing-lion
            text: In goes the wooden head! The jaws close, soft as a purse! And he pads to one side, where the light is better.
            hint: The lion wants a head in his mouth, and any head will do.
    decoys:
      sausage:
        in: anywhere
        verbs: give, throw
        description: A sausage! With an end at each end!
        uses:
          - on: lion
            text: He never eats while he is working! It is a head that he wants.
        replies:
          eat: It has been on tour longer than the clowns! You think better of it.

  elephant-seated:
    kind: threat
    in: bath-tent
    after: The elephant is seated on her pedestal, with her front feet in the air!
    death: She sits! You are not hurt, but you are now four yards across, and spend the rest of the season as a poster.
    things:
      elephant:
        is: animal
        in: here
        description: Four tons, in reverse! She has been told to sit, and sit she will. Her proper seat is round, red and very strong.
        threat:
          appears: An elephant is backing across the way $way, feeling for something to sit on! Pass or stay, and it will be you, and the end of you! A less crowded future lies to the $back.
          warnings:
            - It grows dark, ladies and gentlemen! That is not a cloud!
            - The knees are bending! Give her a proper seat, or run to the $back!
        replies:
          talk, push, scare, pet, attack: That end does not take messages!
      seated-elephant:
        name: elephant
        aliases: pedestal, feet
        is: animal
        kind: scenery
        description: The pedestal has taken the weight off her feet, and what a weight!
      pedestal:
        name: red pedestal
        aliases: seat, stool
        in: elsewhere
        verbs: give, roll, push, throw, drop, put, place
        description: Round, with silver stars, and tested to five tons! The top has been polished by some enormous influence.
        uses:
          - on: elephant
            verbs: [seat]
            sets: elephant-seated
            spends: [pedestal, elephant]
            reveals: seated-elephant
            text: You roll the pedestal under her, with an inch to spare! She sits! She sighs! And there is room to get by!
            hint: The elephant needs a seat that will bear her.
          - on: strongman
            unless: strongman-bluffed
            text: Five tons is what it bears, and not what it weighs! Even he knows that!
          - on: madame
            unless: stranger-met
            text: A short stranger on a pedestal! She was not born yesterday!
    decoys:
      deckchair:
        aliases: chair, deck chair
        in: elsewhere
        description: Two sticks and a stripe! Guaranteed to bear one small aunt!
        uses:
          - on: elephant
            text: A seat! The very idea! But it screams at the sight of her. She needs something far stronger.

  learned-pig:
    kind: riddle
    in: schoolroom
    before: The Learned Pig lies across the way $way, and moves only for fellow scholars!
    after: The Learned Pig has moved over, and is marking some homework!
    lock:
      asks: With his own snout, ladies and gentlemen, and a set of alphabet cards, he spells out your examination!
      opens: Correct! The Pig rolls aside, and awards you a gold star, which he then eats!
    things:
      pig:
        name: Learned Pig
        article: the
        aliases: snout, cards, alphabet cards, homework
        is: animal
        kind: scenery
        in: here
        description: He reads! He reckons! He has Latin, of a kind!

  dummy-answered:
    kind: riddle
    in: baggage
    before: A ventriloquist’s dummy, who has gone solo, sits on the bolt of the door to the $way!
    after: The door is open, and the dummy is telling a hatbox about his early struggles!
    lock:
      asks: “Guess my word,” he says. And observe, ladies and gentlemen, that nobody’s lips move anywhere!
      opens: His jaw drops! It is on a string, but he means it! He slides off the bolt, and the door is yours!
    things:
      dummy:
        name: ventriloquist’s dummy
        aliases: hatbox, puppet
        is: person
        kind: scenery
        in: here
        description: He carried that ventriloquist for years!
      dummy-door:
        name: door
        aliases: bolt
        kind: scenery
        in: here
        description:
          - if: baggage-unlocked
            text: Open! And it does the same trick in reverse!
          - Bolted, ladies and gentlemen, and sat upon, until the dummy hears his word!
        replies:
          open, push, pull:
            - if: baggage-unlocked
              text: Open! And it does the same trick in reverse!
            - Bolted, ladies and gentlemen, and sat upon, until the dummy hears his word!

  memory-man:
    kind: riddle
    in: cookhouse
    before: The Memory Man has stopped dead in the doorway to the $way, with a word on the tip of his tongue!
    after: The Memory Man is out of the doorway, and trying to think what he came in for!
    lock:
      asks: He knows forty thousand words by heart, and he cannot stir until somebody tells him this one!
      opens: “I was just about to say that!” he cries, and steps aside! Never once defeated, ladies and gentlemen!
    things:
      memory:
        name: Memory Man
        article: the
        aliases: man, doorway, tongue
        is: person
        kind: scenery
        in: here
        description: He can name every king, cape and cup final! His own name is sewn into his hat.
