# The voice is the parish newsletter’s, which is fond of everybody and forgets nothing.

start: entrance
ways:
  - Visitors are warmly invited to go $ways.
  - We suggest a stroll $ways.
  - Those who have seen enough may go $ways.
replies:
  shout, sing: How like your dear mother, who was also asked to leave the choir.
  talk: We have made a note of it, dear. Do say whom you meant it for.
  listen: One never listens. One merely happens to be standing there.
  jump, dance: Such spirit. We shall say in our report that you were overtired.
  smell: Trodden grass, warm canvas and rather a lot of somebody’s birthday scent.
  think, pray: It is so nice to see it tried.
  gossip: We never gossip, dear. Do come closer, and never gossip too.
  volunteer: Hush, dear. Somebody might hear, and you have your whole life before you.
  clap, applaud: So kind. It only encourages them.

goals:
  marrow:
    title: The Colonel’s Marrow
    summary: It has won for eleven years, and has never once been seen to grow.
    intro: |
      Our congratulations in advance to Colonel Blount, whose marrow has won at Great Simpering for eleven years, and always looks so very much the same. We would never say that it is inflatable. We only note that the judge’s hatpin and rule book were tidied away this morning, by somebody with a moustache.
      Do find them both, dear, and test the marrow in the Marrow Tent.
    in: marrow-tent
    before: The Colonel’s marrow lies on a velvet cushion, stirring slightly in the draught.
    things:
      marrow:
        name: Colonel’s marrow
        article: the
        aliases: marrow, cushion, seam
        kind: scenery
        in: here
        description: Five feet long, and so unusual in having a seam. It may be pricked only by a person holding the rule book.
        replies:
          take, push, touch, attack, cut: Exhibits may not be handled. It was the Colonel who proposed that.
      hatpin:
        aliases: pin
        in: anywhere
        verbs: prick, stick, apply
        description: The judge’s own, kept strictly for marrows. She has been known to end a career with it before lunch.
        uses:
          - on: marrow
            with: rule-book
            verbs: [prick, pop, test, burst, attack, touch, puncture]
            ends: won
            text: You read out Rule 9 in a clear voice, and apply the hatpin.
            hint: The Colonel’s marrow can be pricked by somebody who has the rule book too.
          - on: marrow
            verbs: [prick, pop, test, burst, puncture]
            text: Without the rule book it would be vandalism, dear. With it, it is horticulture.
          - on: ladies
            text: It would certainly move one of them, dear, but it is not an award.
          - on: wicket
            text: One does not pick locks with the judge’s hatpin. Besides, this one has numbers instead of a keyhole.
      rule-book:
        aliases: book, rules, rulebook
        in: anywhere
        description: Rule 9 says that the bearer may prick any marrow with the official hatpin. The other sixty are about Mrs Frobisher.
        uses:
          - on: marrow
            with: hatpin
            verbs: [prick, pop, test, burst, puncture]
            ends: won
            text: You read out Rule 9 in a clear voice, and apply the hatpin.
            hint: The Colonel’s marrow can be pricked by somebody who has the rule book too.
          - on: marrow
            text: The law is on your side, but it has no point. Do bring the hatpin.
          - on: ladies
            text: Not one of its rules says who is first. They would take a prize more seriously.
          - on: queue
            unless: queue-moved
            text: It says nothing about where to stand, and it is not on a stick.
    ending: The marrow left by the tent flap, making a remark, and was last seen over the gasworks. First prize goes to old Mr Dibble, for a real one. Our thoughts are with the Colonel, and we shall be calling daily to tell him so.

  jam:
    title: The Damson Campaign
    summary: Your grandmother’s jam has gone missing, ten minutes before the judging.
    intro: |
      Your grandmother has come second in the jam for nineteen years, and has been wonderful about it. This year she has made a masterpiece, so it was good of Mrs Frobisher, who comes first, to carry it in for her. Mrs Frobisher cannot think where she put it down, or its frilly cover.
      Kindly find the jam and the frill, and put them on the show bench in the Jam Tent.
    in: jam-tent
    before: On the show bench is one empty place, at which Mrs Frobisher’s friends are looking sadly.
    things:
      bench:
        name: show bench
        aliases: bench, place, empty place, space, friends
        kind: scenery
        in: here
        description: The place is marked with your grandmother’s name, nearly correctly. Jam shown without a frill is disqualified, and talked about.
      jam:
        name: pot of damson jam
        aliases: jam, pot, damson jam, damson
        in: anywhere
        verbs: enter, exhibit, put, place, drop, slide
        description: Small, dark and perfectly set, like its maker.
        uses:
          - on: bench
            with: frill
            ends: won
            text: You tie on the frill, and slide the jam into its place just as the judge lifts her spoon.
            hint: The jam and its frill must go on the show bench together, in the Jam Tent.
          - on: bench
            text: With nothing on? There are children present. Do bring the frill.
          - on: coconut
            unless: coconut-felled
            text: Your grandmother’s masterpiece? Throw somebody else’s cooking, dear.
          - on: tea
            text: That is for the judge, dear, and we are not abroad. Tea takes sugar.
        replies:
          eat, open: Nineteen years, dear. We should have to print your name.
      frill:
        name: gingham frill
        aliases: frill, cover, gingham
        in: anywhere
        verbs: tie, put, place
        description: Four inches across, and starched by a woman who means it.
        uses:
          - on: bench
            with: jam
            verbs: [tie]
            ends: won
            text: You tie on the frill, and slide the jam into its place just as the judge lifts her spoon.
            hint: The jam and its frill must go on the show bench together, in the Jam Tent.
          - on: jam
            with: bench
            verbs: [cover, tie]
            ends: won
            text: You tie on the frill, and slide the jam into its place just as the judge lifts her spoon.
            hint: The jam and its frill must go on the show bench together, in the Jam Tent.
          - on: bench
            text: Very pretty, but the judges do like there to be jam.
          - on: jam
            text: It would crease. Those who win put it on at the show bench, at the last moment.
    ending: The judge tasted it, and asked for a chair. Your grandmother took the cup with great modesty, and has so far carried it past Mrs Frobisher’s window only on her way to things.

  speech:
    title: A Few Short Words
    summary: Lady Maunder has lost the end of her speech, and so cannot stop.
    intro: |
      We are so grateful to Lady Maunder, who began opening the fête at two o’clock and is opening it still. A gust has taken the last page of her speech, and the ribbon that she was to cut, so she keeps going back to the beginning. No cups can be presented until she stops.
      Please find the page and the ribbon, and take them to her on the Platform. Some of us are not young.
    in: platform
    before: Lady Maunder is saying, for the ninth time, that she will not keep us long.
    things:
      lady:
        name: Lady Maunder
        article: none
        aliases: lady, maunder, ladyship, speaker, scissors
        is: person
        kind: scenery
        in: here
        description: Such stamina, and in that hat. She will stop when she has her last page, and something for those scissors to cut.
        replies:
          talk: One would need her to breathe in.
          stop, interrupt: The bishop tried that once. Only her last page will do it, and the ribbon.
      page:
        name: last page
        article: the
        aliases: page, speech
        in: anywhere
        verbs: give, return
        description: It says “open”. To think how near we came.
        uses:
          - on: lady
            with: ribbon
            ends: won
            text: You hand up the page, and hold out the ribbon. “Open,” says Lady Maunder, and snips, and looks on the back for more.
            hint: Lady Maunder needs both her last page and the ribbon, on the Platform.
          - on: lady
            text: She takes it for a sandwich, and declines. Do bring the ribbon as well.
      ribbon:
        aliases: pink ribbon
        in: anywhere
        verbs: give, return
        description: Pink, and for Lady Maunder to cut. We sew it up again every year, so please use it for nothing else.
        uses:
          - on: lady
            with: page
            ends: won
            text: You hand up the page, and hold out the ribbon. “Open,” says Lady Maunder, and snips, and looks on the back for more.
            hint: Lady Maunder needs both her last page and the ribbon, on the Platform.
          - on: lady
            text: Not without the last page, dear. She would only thank it for coming.
        replies:
          wear: Not your colour, dear, and somebody might declare you open.
          cut: That is for Lady Maunder to do. It is all that she does do.
    ending: The applause was heard in three parishes, and she was so touched that she has promised to come again. We understand that you are to be given a book token, and the blame.

rooms:
  entrance:
    name: Vicarage Gate
    description: Bunting welcomes you to Great Simpering fête. It was put up by Mr Loame, who did his best.
    scenery:
      bunting, flags: It has been up since the coronation. We do not say whose.
      gate: Admission is by donation, and we write down how much.
    replies:
      donate, pay, make a donation: We have put you down for nothing, dear, with a little star.
  marrow-tent:
    name: Marrow Tent
    description: The growers stand about in a friendly way, none with his back to another.
    scenery:
      growers, grower: Several have slept in their allotments since June. Their wives are looking so well.
  jam-tent:
    name: Jam Tent
    description: Forty jars glow in rows, entered purely for fun by women who have not spoken since Easter.
    scenery:
      jars, rows, women: Mrs Pym’s strawberry is so versatile. One could drink it.
  platform:
    name: Platform
    description: Six hay bales and a carpet have been kindly lent by Mr Gadd, who has mentioned it.
    scenery:
      bales, hay, carpet: It is interesting to see the carpet by daylight.
  tea-tent:
    name: Tea Tent
    description: Teas have been paused while the helpers settle, very amicably, who is in charge of the urn.
    scenery:
      helpers, urn, teas: Nothing is being served, not so much as a grain of sugar. Both sides have sent for their sisters.
  lawn:
    name: Vicarage Lawn
    description: The lawn is looking lovely, and one hardly notices where the curate tried to mow it.
    scenery:
      lawn, grass, curate: We are told that the curate’s gifts are spiritual.
  plants:
    name: Plant Stall
    description: Miss Thrale is selling cuttings. Many visitors will recognise them from their own gardens.
    scenery:
      cuttings, plants: All grown from seed, we are told, and some still with your mother’s label on.
      Miss Thrale, thrale: Miss Thrale takes such long walks, and always with her big handbag.
  tombola:
    name: Tombola
    description: It is a pleasure to see the bath salts again, now in their fourteenth year.
    scenery:
      bath salts, salts: Everyone in the village has won them, and everyone has been generous.
  cakes:
    name: Cake Stall
    description: The sponges are laid out under netting, in order of who their makers know.
    scenery:
      sponges, sponge, netting, cakes: Mrs Pym’s has sunk again. She is so brave to keep coming.
  shy:
    name: Coconut Shy
    description: This stall is run by Mr Sharples, against whom nothing has ever been proved.
    scenery:
      Mr Sharples, sharples: He has just had a conservatory built. We merely mention it.
    replies:
      talk: Mr Sharples says that it is all perfectly fair, before anybody has asked.
  committee:
    name: Committee Tent
    description: Here the Committee meets in a spirit of fellowship. The broken chair is from last time.
    scenery:
      chair, broken chair: The minutes say that views were exchanged.
  paddock:
    name: Paddock
    description: The sports are held here, by kind permission of the cows, who have left us several reminders.
    scenery:
      reminders, cows, cowpats: The Colonel has been reminded twice already, and in his good shoes.
  pets:
    name: Pets’ Corner
    called: Pets’ Corner
    description: Entries are being judged for Pet Most Like Its Owner. We congratulate Mrs Gadd and her bulldog.
    scenery:
      bulldog, pets, entries: The judge gave the biscuit to the wrong one, and nothing was said.
      Mrs Gadd, gadd: She is the one holding the lead. We checked.
  sweets:
    name: Sweet Stall
    description: A sealed jar of humbugs stands here, for people to guess how many. We could name several more.
    scenery:
      jar, humbugs, sweets: The jar is packed too tight for counting. The doctor has tried, with an instrument.
    replies:
      guess, count: Guessing closed at two, dear. Other people’s guesses are so much more revealing.
  jumble:
    name: Jumble Stall
    description: The best things were bought by the helpers at eight this morning, to save us all the trouble.
    scenery:
      helpers, coat: Mrs Pym is looking very smart in what we had thought was your aunt’s coat.
      Mrs Pym, pym: She has not yet found what your aunt keeps in the pocket.
    replies:
      talk: Very likely, dear, and how quick of you. But the helpers go only by what is stuck on things, so it would want a sticker.
  fortunes:
    name: Fortune Tent
    description: It is all most mysterious in here, if one does not know the vicarage spare-room curtains.
    scenery:
      curtains, curtain: So that is what they look like from the inside.
  crafts:
    name: Children’s Tent
    description: The children’s work is on show, and some of the parents have clearly been up all night.
    scenery:
      work, cathedral, parents: The matchstick cathedral is by Jonathan, aged four, whose father is an architect.
  books:
    name: Bookstall
    description: There are thirty copies of the Colonel’s memoirs, each inscribed to a dear friend.
    scenery:
      memoirs, copies, books: All are described as “like new”.
  bran-tub:
    name: Lucky Dip
    description: The tub has been dipped to the bottom. The last lucky child won the verger’s missing teeth.
    scenery:
      tub, bran: Only bran is left, which will be going back to the tea ladies.
      teeth, verger: The verger has had to buy them back, and we hear that the child drove a hard bargain.
    replies:
      dip, have a dip: You win some bran, up your sleeve.
  elephant:
    name: White Elephant Stall
    description: Here is everything that we gave one another for Christmas.
    scenery:
      presents, gifts, vase: We see that somebody has been able to part with our vase. We know who.

puzzles:
  precedence:
    kind: gate
    in: tea-tent
    before: Two ladies have been saying “After you” in the opening to the $way since noon.
    after: One of the two ladies has gone first at last, and the other has gone home to write to us.
    refusal: Neither lady would dream of going first, unless something official were pinned on her to say that she was.
    things:
      ladies:
        name: two ladies
        article: the
        plural: true
        aliases: ladies, lady, women, opening
        is: person
        kind: scenery
        in: here
        description: Such old friends. Each would die rather than go first, but neither has ever disobeyed a judge’s award.
        replies:
          talk, push: “No, no, after you,” they tell you, without leaving an inch.
      rosette:
        name: red rosette
        aliases: rosette
        in: anywhere
        verbs: give, pin, award
        description: It says FIRST, and so settles any question. It was meant for a pig.
        uses:
          - on: ladies
            verbs: [pin, award]
            sets: precedence
            spends: [rosette, ladies]
            text: You pin it on the nearer lady. “Well, if it is official,” she says, and goes through like a ship. We shall not tell her about the pig.
            hint: One of the ladies would go first, if she were labelled so.
          - on: ram
            text: He has drawers full of them. It is his picture in the paper that he wants.
        replies:
          wear: It would not move anybody else, dear, and people would ask what for.
    decoys:
      commended:
        name: green certificate
        aliases: certificate
        in: anywhere
        description: It says HIGHLY COMMENDED, which is how we say “no” in the country.
        uses:
          - on: ladies
            text: Each would insist that the other deserves it far more. It does not say who is first.

  morris-stopped:
    kind: gate
    in: lawn
    before: Morris dancers are clashing sticks across the way $way, to music from an electric loudspeaker.
    after: The loudspeaker is silent, and the morris dancers are lying on the grass, being our heritage.
    refusal: You would be hit with a stick, traditionally. They cannot stop until the music does, and its power comes by cable from somewhere else.
    things:
      dancers:
        name: morris dancers
        article: some
        aliases: dancers, morris, men, sticks
        is: person
        kind: scenery
        in: here
        description:
          - if: morris-stopped
            text: One of them is our bank manager. We shall think of it whenever he writes.
          - They have been longing to stop for an hour, but custom forbids it while the music plays.
        replies:
          talk, stop, push:
            - if: morris-stopped
              text: They jingle faintly. It is kinder to leave them.
            - “Stop the music,” mouths one, going by.
          dance, join:
            - if: morris-stopped
              text: It is over, dear. Let them heal.
            - You have not the beard for it. It would be kinder to stop the music.
      loudspeaker:
        aliases: speaker, music, cable, pole
        kind: scenery
        in: here
        description:
          - if: morris-stopped
            text: We have never heard it sound better.
          - It is up a pole, and has no switch. Its cable runs off to whatever is making the electricity.
        replies:
          turn, turn off, stop, pull, cut, unplug, break:
            - if: morris-stopped
              text: It has stopped, dear. Let us not gloat.
            - It is well out of reach, cable and all, since last year. Try where the power comes from.
      generator:
        aliases: switch, engine
        kind: fixed
        in: elsewhere
        verbs: [stop, turn, turn off, switch off, unplug, push, pull, flip, flick, lean, lean on]
        description:
          - if: morris-stopped
            text: It is having a rest. Nobody has hurried to report it.
          - It chugs away, making electricity for the music on the lawn. Its switch is just where a child might lean on it.
        uses:
          - sets: morris-stopped
            text: You lean on the switch. Over on the lawn the music groans and dies, and eight morris dancers are heard to fall down. We did not see who did it.
            hint: The dancers’ music runs on electricity, and the generator has a switch.
          - text: Start it again? We had thought you such a nice child.
    decoys:
      earplugs:
        article: some
        aliases: plugs
        in: anywhere
        verbs: wear
        description: One pair, the property of the organist’s husband.
        uses:
          - on: dancers
            unless: morris-stopped
            text: There are sixteen ears, dear, and one pair. It is the music that must stop.
          - text: You try them, and miss something about the curate. Out they come.

  queue-moved:
    kind: gate
    in: plants
    before: A queue stretches right across the way $way. Nobody in it knows what it is for.
    after: The queue is now off to one side, behind a notice, and feels that it is getting somewhere.
    refusal: Push through a queue? Your family has to go on living here. It would move at once if it were told, in writing, where to stand.
    things:
      queue:
        aliases: people, line
        kind: scenery
        in: here
        description:
          - if: queue-moved
            text: Four more have joined. It is quite the success of the day.
          - It began when Mr Loame stopped to do up his shoe. It will obey anything on a stick that says where to wait.
        replies:
          talk, push, join: Everybody tuts. It is our only choral tradition.
      notice:
        name: notice on a stick
        aliases: notice, sign
        in: elsewhere
        verbs: plant, show, put, place, wave, drop
        description: It says “PLEASE WAIT HERE”. It once fell off a lorry, and held up the High Street for two days.
        uses:
          - on: queue
            verbs: [move, plant]
            sets: queue-moved
            spends: notice
            reveals: planted-notice
            text: You plant the notice well to one side. The whole queue shuffles over to it, in order, thanking you.
            hint: The queue would move to wherever a notice told it to wait.
          - text: Not here, dear. There is nobody who needs moving, and you would only start another.
      planted-notice:
        name: notice
        aliases: sign
        kind: scenery
        description: It promises nothing, which is more than can be said for the programme.
    decoys:
      sold-out:
        name: SOLD OUT card
        aliases: card
        in: anywhere
        description: It says “SOLD OUT”. Mrs Pym brings it every year, in case.
        uses:
          - on: queue
            unless: queue-moved
            text: They feel that it must have been good, and stay in case of returns. Tell them where to stand instead.

  tombola-won:
    kind: keeper
    in: tombola
    before: Old Mr Dibble, who reads whatever is put before him, is minding $aPrize, to be won by number 99.
    after: Old Mr Dibble is telling everyone that there has been a winner, which is not usual.
    withheld: “Number 99,” says Mr Dibble. We happen to know that there is no such ticket, but he never asks which way up a thing goes.
    things:
      dibble:
        name: Mr Dibble
        article: none
        aliases: dibble, old mr dibble, man
        is: person
        kind: scenery
        in: here
        description:
          - if: tombola-won
            text: The Committee will be wanting a word with him.
          - A dear soul, who once sang a whole hymn with the book upside down. He wants to see a 99.
        replies:
          talk:
            - if: tombola-won
              text: “Ninety-nine!” he says. “And I thought that we’d burnt it.”
            - “Tickets are all sold,” he says. “Have you got 99?”
      ticket:
        name: pink ticket
        aliases: ticket, tombola ticket, ticket upside down
        in: anywhere
        verbs: give, show, turn, flip, invert, turn over
        description: It is number 66, at any rate the way that you are looking at it.
        uses:
          - on: dibble
            sets: tombola-won
            spends: ticket
            text: You hand in number 66, happening to hold it upside down. “Ninety-nine!” cries Mr Dibble, and presents you with $thePrize. You will go far, probably on the Committee.
            hint: One number looks very like 99 when it is upside down.
          - text: Upside down, it says 99. How interesting that would be to somebody at a tombola.
    decoys:
      stub:
        name: cloakroom stub
        aliases: stub
        in: anywhere
        description: Number 88. Like the curate, it is much the same whichever way up.
        uses:
          - on: dibble
            unless: tombola-won
            text: “Eighty-eight,” says Mr Dibble. You turn it round. “Eighty-eight,” he says.

  baker-rumbled:
    kind: keeper
    in: cakes
    before: Mrs Crouch, whose cakes are so famously home-made, has put $aPrize by for a friend.
    after: Mrs Crouch is smiling at you with all her teeth.
    withheld: “Reserved,” says Mrs Crouch. She would be far more obliging to anyone who could prove where her cakes come from.
    things:
      crouch:
        name: Mrs Crouch
        article: none
        aliases: crouch, woman
        is: person
        kind: scenery
        in: here
        description:
          - if: baker-rumbled
            text: Her secret is quite safe with us, and with our readers.
          - Twelve sponges, all identical, and her oven is where she keeps her shoes. One does wonder where she shops, and whether it is written down.
        replies:
          talk:
            - if: baker-rumbled
              text: She asks whether there is anything else that you would like. Anything at all.
            - “An old family recipe,” she says, “and you can’t prove otherwise.”
      receipt:
        name: shop receipt
        aliases: receipt
        in: anywhere
        verbs: show, give, wave
        description: “Bettabuy Stores. Twelve sponge cakes, reduced. Thank you, Mrs C.” We cannot imagine whose it is.
        uses:
          - on: crouch
            verbs: [blackmail, accuse, confront]
            sets: baker-rumbled
            spends: receipt
            text: You ask if she has dropped this. Mrs Crouch eats the receipt, and finds that it was you for whom she was keeping $thePrize. You accept nicely.
            hint: Mrs Crouch would not like it known that her cakes were bought.
    decoys:
      recipe:
        in: anywhere
        description: For a sponge. It has never had so much as a speck of flour on it.
        uses:
          - on: crouch
            unless: baker-rumbled
            text: She would only ask what “whisk” means. It is suggestive, dear, but it is not proof.

  coconut-felled:
    kind: keeper
    in: shy
    before: Whoever knocks down the coconut wins $aPrize. The balls provided are knitted.
    after: The coconut lies in two halves, with its nail showing.
    withheld: The coconut must fall first. You may throw what you like, and we should choose something as hard as stone.
    things:
      coconut:
        aliases: nut, nail, halves
        kind: scenery
        in: here
        description:
          - if: coconut-felled
            text: It had been in the family for three generations.
          - We do not say that it is nailed on, only that it came through the great gale. It would take something like a rock.
        replies:
          take, push, pull, attack:
            - if: coconut-felled
              text: It has suffered enough.
            - From behind the line, please, and with something a good deal harder than wool.
      balls:
        name: knitted balls
        article: some
        aliases: balls, ball
        kind: scenery
        in: here
        description: Two-ply. Mr Sharples is so concerned for our safety.
        replies:
          take, throw, use: You try one. It floats a little way, and settles.
      bun:
        name: rock bun
        aliases: bun, rock
        in: anywhere
        verbs: throw, bowl
        description: One of Miss Thrale’s, who takes a recipe’s name so seriously. The dentist always asks after her.
        uses:
          - on: coconut
            verbs: [attack, knock, knock down, break, throw]
            sets: coconut-felled
            spends: bun
            text: The bun goes through the coconut and on towards the next parish. Mr Sharples hands over $thePrize like a man giving blood.
            hint: The coconut would fall to something as hard as a rock.
          - text: No, dear. We are insured only for throwing it at coconuts.
        replies:
          eat: At your age, with all those nice new teeth?
    decoys:
      meringue:
        in: anywhere
        verbs: throw
        description: It is the size of a cricket ball, and has as much in it as the curate’s sermon.
        uses:
          - on: coconut
            unless: coconut-felled
            text: The breeze hands it back to you. Somebody must have baked something heavier.
          - on: tea
            text: It would only float. Nothing but a proper lump will get to the bottom of that tea.

  humbugs-counted:
    kind: gate
    tricky: true
    in: sweets
    before: The wicket gate to the $way has a padlock with numbers on it.
    after: The wicket gate is open, and the padlock hangs loose.
    lock:
      asks: A note on the padlock says “Same as the number of humbugs.” Two of today’s guesses have been marked, and left lying about.
      opens: The padlock drops open. Two hundred and thirty, and there were three hundred when the treasurer took them home.
      code: 230
      hint: Only one number is 30 away from the vicar’s guess and also 20 away from the doctor’s.
    things:
      wicket:
        aliases: padlock, lock, note, gate, wicket gate
        kind: scenery
        in: here
        description: The treasurer set it. He marks each guess with how far out it is, but not in which direction, as he likes to be asked.
      vicars-guess:
        name: vicar’s guess
        article: the
        aliases: guess
        in: anywhere
        description: It says “Humbugs, 200”, and is marked “Out by 30”. The vicar has always found it hard to be definite about large things.
      doctors-guess:
        name: doctor’s guess
        article: the
        aliases: guess
        in: anywhere
        description: It says “Humbugs, 250”, and is marked “Out by 20”. For the doctor that is very close, as his patients will know.
    decoys:
      old-slip:
        name: faded slip
        aliases: slip
        in: anywhere
        description: It says “Weight of the cake, 412”, and is from last year. That was one of Mrs Pym’s lighter ones.

  table-jumbled:
    kind: gate
    tricky: true
    in: jumble
    before: A heavy TABLE is wedged across the way $way. Somebody has forgotten to mark it as jumble.
    after: Where the table stood, a faint bleat hangs in the air.
    refusal: The TABLE will not budge. But furniture that is marked as jumble has its letters jumbled, and these would make a noise like a sheep.
    things:
      table:
        aliases: trestle
        kind: scenery
        in: here
        description: Furniture that is marked as jumble has its letters jumbled, and becomes what they spell. A TABLE would make a sheep’s noise, and one can walk through a noise.
        replies:
          push, pull, take, climb: Four men put it there, and two are still under the doctor. It would be easier to jumble it.
          jumble, mark, label, rearrange, shuffle, anagram: Just what it needs, dear, but it must be done officially, with a sticker.
      bleat:
        aliases: noise
        kind: scenery
        description: Thin, flat and rather sorry for itself. We have suggested it for the altos.
      sticker:
        name: jumble sticker
        aliases: sticker, label
        in: anywhere
        verbs: stick, attach
        description: It jumbles the letters of what it is stuck on, but takes only on furniture. That is how the vicar’s SOFA became OAFS, who still come to tea.
        uses:
          - on: table
            verbs: [jumble, mark, label, rearrange, bleat, stick]
            sets: table-jumbled
            spends: [sticker, table]
            reveals: bleat
            text: You stick it on. The letters of TABLE push and shove, just like our customers, and come out as BLEAT. Several people look round for the curate.
            hint: Marked as jumble, the TABLE would be rearranged into a BLEAT.
          - on: bench
            text: Nothing can be made of BENCH, dear. We have had the doctor look at it.
          - text: Do save it for a piece of furniture that is in somebody’s way.
    decoys:
      price-tag:
        name: price tag
        aliases: price, tag
        in: anywhere
        verbs: stick, attach
        description: It says “10p”, and changes nothing but people’s manners.
        uses:
          - on: table
            text: Somebody offers five, and will collect in the spring. It needs jumbling, dear, not selling.

  leaves-read:
    kind: keeper
    tricky: true
    in: fortunes
    before: Madame Zelda, whom we know better from the post office, foresees $aPrize for whoever brings her some tea leaves to read.
    after: Madame Zelda has her shoes off, and is reading somebody’s postcard.
    withheld: “First the leaves,” says Madame Zelda. They must be at the bottom of a cup, and you must have drunk it yourself.
    things:
      zelda:
        name: Madame Zelda
        article: none
        aliases: zelda, madame, fortune teller, woman, postcard, shoes
        is: person
        kind: scenery
        in: here
        description:
          - if: leaves-read
            text: The postcard is from your cousin, who is having a lovely time. You will get it on Tuesday.
          - It is uncanny what she knows, and always by second post. She needs a cup that you have drunk down to the leaves.
        replies:
          talk:
            - if: leaves-read
              text: “This window is closed,” says the beyond.
            - “Drink a cup of tea,” she moans, “and bring me the leaves. Next, please.”
      tea:
        name: cup of tea
        aliases: tea, cup
        in: elsewhere
        verbs: drink, sweeten
        description: It has been stewing since ten, and has leaves at the bottom. Nobody could drink it without sugar.
        uses:
          - with: sugar
            spends: [tea, sugar]
            gives: leaves
            text: You stir in the sugar, think of the roof fund, and drink. That leaves the leaves.
            hint: The tea could be drunk with some sugar in it.
          - on: zelda
            text: Madame Zelda can see nothing in it but tea. It must be drunk first, and nobody could do that without sugar.
          - on: thrower
            text: She has had tea thrown at her before, and played on. It must come down in drops, like rain.
          - text: One sip, and your ears go back. It needs sugar, dear, as so many of us do.
        replies:
          pour, empty, throw: Mrs Loame made that, and she is always just behind one. It must be drunk.
      sugar:
        name: sugar lump
        aliases: sugar, lump
        in: anywhere
        verbs: stir, add, put, drop
        description: It would make anything drinkable. They are counted, so somebody is for it.
        uses:
          - on: tea
            verbs: [sweeten, stir]
            spends: [tea, sugar]
            gives: leaves
            text: You stir in the sugar, think of the roof fund, and drink. That leaves the leaves.
            hint: The tea could be drunk with some sugar in it.
        replies:
          eat: You are not a pony, whatever has been said about your family’s teeth.
      leaves:
        name: cup of tea leaves
        aliases: leaves, tea leaves, cup, tea
        verbs: give, show
        description: The leaves look to us like a bad end, but then so many things do.
        replies:
          drink: You have drunk it, dear, and been very brave. What is left is for reading.
        uses:
          - on: zelda
            sets: leaves-read
            spends: leaves
            text: She peers into the cup, and keeps it. “I see you receiving $aPrize,” she says, and hands over the very thing. Uncanny.
            hint: Madame Zelda is waiting to read your tea leaves.
    decoys:
      teabag:
        name: tea bag
        aliases: teabag, bag
        in: anywhere
        description: It must belong to the new people.
        uses:
          - on: zelda
            unless: leaves-read
            text: She cannot read through an envelope, she says, which is not our experience. Her leaves must come in a cup that you have drunk.
        replies:
          open, tear, rip, cut, empty, break, split, brew: Leaves are the right idea, dear, but these are only dust, and we leave them in their envelope. The kind that can be read are at the bottom of a cup of tea, once you have drunk it.

  spider-shown:
    kind: keeper
    tricky: true
    in: crafts
    before: The judge has $aPrize for the best Animal Made From a Vegetable, and so far no entries.
    after: The judge is keeping the winning spider at arm’s length.
    withheld: That is for the winner, dear. The judge asks only for a vegetable with legs on, and any number will do.
    things:
      judge:
        aliases: man, entries
        is: person
        kind: scenery
        in: here
        description:
          - if: spider-shown
            text: He has written “Disturbing”, and underlined it. It is his highest mark.
          - He was at art school for a term, and has never got over it. He wants a vegetable body, with something bendy for legs.
        replies:
          talk:
            - if: spider-shown
              text: He asks what you were trying to say with it.
            - “A vegetable,” he sighs, “and some legs. Is it so much?”
      tomato:
        in: anywhere
        description: Plump and soft, and would make a good body. The Committee ruled it a vegetable by seven votes to six, and the six have left the village.
        uses:
          - on: pipe-cleaners
            spends: [tomato, pipe-cleaners]
            gives: spider
            text: You push all eight pipe cleaners into the tomato, and bend the knees. It is a spider, and has a look of the Colonel.
            hint: The tomato would be an animal if it had legs.
          - on: judge
            text: You say that it is a ladybird, resting. He says that he must see legs.
          - on: coconut
            unless: coconut-felled
            text: It would make a mark, dear, but no impression.
        replies:
          eat, throw: We have all felt like that, dear, but it could be somebody’s body.
      pipe-cleaners:
        article: some
        aliases: cleaners, pipe cleaner, legs
        in: anywhere
        verbs: bend, stick, attach, push, put
        description: Eight of them, thin, furry and bending at the knee. We are reminded of the tennis club.
        uses:
          - on: tomato
            verbs: [make]
            spends: [tomato, pipe-cleaners]
            gives: spider
            text: You push all eight pipe cleaners into the tomato, and bend the knees. It is a spider, and has a look of the Colonel.
            hint: The tomato would be an animal if it had legs.
          - on: judge
            text: He admires the legs, but feels that they should be stuck in a vegetable.
          - on: carrot
            text: Nothing will stick into wood. The legs want something softer.
          - on: marrow
            text: Exhibits may not be given legs. Do find a smaller vegetable.
      spider:
        name: tomato spider
        aliases: spider, animal, tomato
        verbs: give, show, enter
        description: Red in the face and thin in the leg. It only wants a moustache.
        uses:
          - on: judge
            sets: spider-shown
            spends: spider
            reveals: winner
            text: The judge walks round it twice, and awards you $thePrize. We are sure that you would have done nearly as well against somebody.
            hint: The judge in the Children’s Tent is waiting for an animal like yours.
      winner:
        name: winning spider
        aliases: spider
        kind: scenery
        description: It is beginning to leak, as so many do after a success.
    decoys:
      china-pig:
        aliases: pig
        in: anywhere
        description: It has four legs and a simper. We all know who gave it, and who gave it to her.
        uses:
          - on: judge
            unless: spider-shown
            text: He taps it. It is animal and mineral, dear, but that is only two out of three.
          - on: coconut
            unless: coconut-felled
            text: It is hollow, and would come off worst. You want something solid right through.

  rota-escaped:
    kind: threat
    in: committee
    after: From far off comes the cry of somebody being thanked in advance.
    death: You are put down for the teas, the flowers, the brass and the minutes. It is only until they find somebody else. You are now eighty-three.
    things:
      recruiter:
        name: Mrs Harbottle
        article: none
        aliases: harbottle, rota, woman
        is: person
        in: here
        description: So tireless, with other people. She wants anyone with two good arms, and has no use at all for the injured.
        threat:
          appears: Mrs Harbottle bars the way $way with her rota, looking for anyone with two good arms. To pass or to linger is to volunteer for life. One can still escape to the $back.
          warnings:
            - Mrs Harbottle says that it would only be the odd Tuesday.
            - She has uncapped her pen. Do look injured, dear, or go $back.
        replies:
          talk, attack, push, scare: She takes that as a yes. She takes everything as a yes.
          volunteer, sign: Think of your mother, dear. It would be far safer to have a bad arm.
          limp, wince, pretend: The right idea, dear, but she will want to see a bandage.
      sling:
        name: first-aid sling
        aliases: sling, bandage
        in: anywhere
        verbs: wear, tie, show, put arm in, put my arm in
        description: Whoever wears it appears to have a broken arm. Mr Loame has one whenever there are chairs to stack.
        uses:
          - on: recruiter
            verbs: [fool, trick]
            sets: rota-escaped
            spends: [sling, recruiter]
            text: You slip on the sling, and wince. “How selfish,” says Mrs Harbottle, and sets off after the curate. You recover at once, and lose the sling in a hedge.
            hint: Mrs Harbottle has no use for anyone who seems to have a bad arm.
          - text: Sympathy wears off so quickly. Save it until somebody wants you to help.
    decoys:
      diary:
        name: full diary
        aliases: diary
        in: anywhere
        description: It shows that the bearer is busy every day until Advent.
        uses:
          - on: recruiter
            text: “If you want a thing done, ask a busy person,” she says. It is your arms that she is looking at.

  rain-stopped-play:
    kind: threat
    in: paddock
    after: The wellington throwing has been rained off, out of a clear blue sky.
    death: A size eleven takes you over the hedge. It is a parish record, and we are so sorry that you cannot be at the presentation.
    things:
      thrower:
        name: Miss Gadd
        article: none
        aliases: [gadd, hair, hairdo, woman, girl, wellingtons, wellington, wellies, boots]
        is: person
        in: here
        description: Such a strong girl, and so free from aim. Her hair cost forty pounds this morning, and she keeps glancing at the sky for rain.
        threat:
          appears: Miss Gadd is hurling wellingtons across the way $way, in a new hairdo that must not get wet. To cross or to stand about would be fatal. Spectators are safe to the $back.
          warnings:
            - A wellington goes by, at about the height of your ears.
            - She is aiming away from you, which is the worst sign. Pray for rain, or go $back.
        replies:
          talk, stop, attack, scare: She has never stopped for anything but weather.
          pray: So nice to see it tried. But rain has been known to come out of a can.
      watering-can:
        aliases: can, water, rose
        in: elsewhere
        verbs: pour, sprinkle, tip, empty, spray, make it rain, shower
        description: It is full, and gives a fine shower just like rain. It was nowhere near the Colonel’s leeks during the hosepipe ban.
        uses:
          - on: thrower
            verbs: [water, wet, soak, splash, sprinkle, spray, shower]
            sets: rain-stopped-play
            spends: [watering-can, thrower]
            text: You send a light shower over her from behind. “My hair!” cries Miss Gadd, and leaves at a gallop, with your can held over it.
            hint: Miss Gadd would run from anything that felt like rain.
          - text: Nothing here would be improved by a shower, or nothing that we can name.
    decoys:
      helmet:
        name: cycling helmet
        aliases: helmet
        in: elsewhere
        verbs: wear
        description: The curate’s. It has had very little to protect.
        uses:
          - on: thrower
            text: It is tested against lorries, dear, but not against Miss Gadd. She must be got to stop.
          - on: coconut
            unless: coconut-felled
            text: It is made on purpose to soften a blow.
          - text: It comes down over your eyes, and you take it off. Who would have thought that he had so much head?

  ram-posed:
    kind: threat
    in: pets
    after: The champion ram stands to one side with his chin up, waiting for the next photograph.
    death: You are butted through two tents and into a trifle. It is Mrs Pym’s, so there is nothing in it to break your fall.
    things:
      ram:
        name: champion ram
        aliases: sheep, champion
        is: animal
        in: here
        description: He has been in the county paper six times, and it has changed him. He will drop everything to have his picture taken.
        threat:
          appears: The champion ram, who is shockingly vain, is loose in the way $way with his head down. Anyone passing or loitering will be sadly missed. It is perfectly safe to the $back.
          warnings:
            - The ram paws the ground, on his better side.
            - He is taking a run-up. Do make him pose, dear, or go $back.
        replies:
          pet, talk, scare, attack, push: He does not deal with the public, only with the press.
          photograph, photo, snap: He would adore it, dear, but he can tell when there is no camera.
      camera:
        in: anywhere
        verbs:
          [
            click,
            snap,
            point,
            take photo,
            take a photo,
            take picture,
            take a picture,
            take photograph,
            take a photograph,
          ]
        description: The newsletter’s own, with one picture left. It is wonderful how still some people will stand for it.
        uses:
          - on: ram
            verbs:
              [
                photograph,
                snap,
                shoot,
                photo,
                take photo of,
                take a photo of,
                take picture of,
                take a picture of,
              ]
            sets: ram-posed
            spends: [camera, ram]
            reveals: posing-ram
            text: You raise the camera. The ram skids aside, lifts one hoof and gazes at the hills. We will take the camera back now, thank you.
            hint: The ram would stop and pose for a photograph.
          - on: coconut
            unless: coconut-felled
            text: That is our camera, dear. Throw something that nobody will miss.
          - text: There is only one picture left, dear. Keep it for a champion.
      posing-ram:
        name: ram
        aliases: champion ram, sheep
        is: animal
        kind: scenery
        description: He can keep it up for hours. He had it from Lady Maunder.
        replies:
          talk, pet: Not while he is working.
    decoys:
      carrot:
        name: wooden carrot
        aliases: carrot
        in: anywhere
        description: Beautifully painted. It took second prize in the carrots before anybody bit it.
        uses:
          - on: ram
            text: He never eats before an appearance. It is publicity that he wants.
          - on: judge
            unless: spider-shown
            text: He has met that carrot before. It must be a real vegetable, with legs.
          - on: pipe-cleaners
            text: Nothing will stick into wood. The legs want something softer.

  vicar:
    kind: riddle
    in: elephant
    before: The vicar has stopped dead in the gap to the $way, with a word on the tip of his tongue.
    after: The vicar has moved out of the gap, and is writing on his cuff.
    lock:
      asks: “It is for Sunday,” he says. “Life, I always think, is rather like, oh dear, what is the word?”
      opens: “The very thing!” He steps aside to make a note. It will be forty minutes, and we shall know whom to thank.
    things:
      vicar:
        aliases: gap, cuff, man
        is: person
        kind: scenery
        in: here
        description: We are so lucky to have kept him. Other parishes have had every chance.

  schoolmistress:
    kind: riddle
    in: books
    before: Miss Quell, who taught the whole village, has her walking stick across the way $way.
    after: Miss Quell has lowered her stick, and is correcting a library book.
    lock:
      asks: “Nobody leaves,” she says, “until I have had the right answer. Hands out of pockets.”
      opens: “Adequate,” says Miss Quell, and lowers the stick. The bishop has been trying for that since he was six.
    things:
      quell:
        name: Miss Quell
        article: none
        aliases: quell, teacher, stick, walking stick, library book
        is: person
        kind: scenery
        in: here
        description: She retired in spirit only. She returns this newsletter to us every month, with a mark.

  twins:
    kind: riddle
    in: bran-tub
    before: The little Frobisher girls have tied a skipping rope across the way $way, and founded a club.
    after: The skipping rope is down, and the Frobisher girls are expelling each other.
    lock:
      asks: “Members only,” says the elder, just like her mother. “What’s the password?”
      opens: They lower the rope. You are now a member, and they will start on you as soon as you have gone.
    things:
      girls:
        name: Frobisher girls
        article: the
        aliases: girls, girl, rope, skipping rope, club
        is: person
        kind: scenery
        in: here
        description: Such forward little things. The club has two members, and already three factions.
