# The voice is your handler’s, in your earpiece. It is terse, crisp and classified, and never admits that anything is funny.

start: reception
ways:
  - Proceed $ways.
  - You are clear to move $ways.
  - Our plans show access $ways.
replies:
  shout, sing: Negative. The word is “secret”, Agent. It is in your job title.
  talk: Control here. Received, and filed. Keep this channel clear, Agent.
  listen: Rumbling. Source is either the volcano or lunch. Analysts are divided.
  smell: Sulphur, with traces of gravy. Breathe as little as is practical.
  jump, dance: That was not in the briefing. It will be in the report.
  hide: Negative. Look tired, and you will pass for staff.
  think, pray: Thinking is authorised. So is examining things.
  wait: Standing by. Be advised that you are not paid by the hour.
  salute: At ease, Agent.
  sign book, sign the book, sign visitors book, sign the visitors book, sign in, sign my name, write in book, write in the book: Negative. Sign nothing. You were never here.
  report: Report received. It has been filed, and then eaten.
  spy, snoop: You are doing it now. Try examining things.

goals:
  moon:
    title: Operation Full Moon
    summary: At midnight a villain signs the Moon. See that he doesn’t.
    intro: |
      Agent, this is Control. You are inside the volcano. At midnight Doctor Grudge will use a laser to burn his name across the Moon. His handwriting is poor. This cannot be allowed.
      We dropped your kit in from the top. It bounced. Recover the smiley stencil and the screwdriver, and fit the stencil to the laser on the Laser Deck. Control out. Correction. Control staying on.
    in: laser-deck
    before: Target in sight. One laser, extra large, aimed at the Moon.
    things:
      laser:
        aliases: target, hatch, screws, screw
        kind: scenery
        in: here
        description: It burns whatever shape is put behind its hatch. The hatch is held by four screws. The guarantee has expired.
        replies:
          break, attack, push, turn: Negative. He would only build another. Change what it draws.
          open: Four screws, Agent. This is a job for the screwdriver, and then the stencil.
      stencil:
        name: smiley stencil
        aliases: smiley
        in: anywhere
        verbs: fit, swap, screw, attach, install, fix
        description: Two dots and a curve. It took our laboratory three years.
        uses:
          - on: laser
            with: screwdriver
            verbs: [fix, open, screw, unscrew, attach, install, swap, sabotage]
            ends: won
            text: Screws out. Stencil in. Screws back. One screw left over. That is within tolerance.
            hint: Take the stencil and the screwdriver to the laser, on the Laser Deck.
          - on: laser
            text: The hatch is screwed shut. You need the screwdriver as well.
      screwdriver:
        in: anywhere
        verbs: screw, unscrew, twist
        description: It looks like a screwdriver. Twist the handle twice, and it is still a screwdriver. Budget cuts.
        uses:
          - on: laser
            with: stencil
            verbs: [screw, unscrew]
            ends: won
            text: Screws out. Stencil in. Screws back. One screw left over. That is within tolerance.
            hint: Take the stencil and the screwdriver to the laser, on the Laser Deck.
          - on: laser
            text: Hold. An open hatch would be noticed. Bring the stencil, and do it all in one go.
          - on: safe
            unless: safe-blown
            text: No screws. The Doctor has met us before. It will take a bang.
    ending: Midnight. Laser has fired. The Moon is smiling. Reports from forty countries say that people feel slightly better. The Doctor has gone to lie down. None of this happened, Agent. It was well done.

  nine:
    title: Operation Long Service
    summary: Our man in the volcano has been promoted again. Get him out.
    intro: |
      Agent, this is Control. Twelve years ago we sent Agent Nine to spy on Doctor Grudge’s volcano. He is now Deputy Head of Accounts. We want him back. He declines to go without a proper send-off.
      We sent a leaving card and a gold watch. Both went into the internal post, and could be anywhere. Find them, and present them to Nine in the Accounts Office. Keep any speech short.
    in: accounts
    before: That is Agent Nine at the end desk. The cardigan is no longer a disguise.
    things:
      agent-nine:
        name: Agent Nine
        article: none
        aliases: nine, agent, man, cardigan, desk
        is: person
        kind: scenery
        in: here
        description: Speaks six languages. Once jumped from a train on to another train. Now has his own mug.
        replies:
          talk: He says that Maureen got a card and a watch, and she only did five years.
      leaving-card:
        aliases: card
        in: anywhere
        verbs: give, present
        description: Signed by everyone at headquarters, in invisible ink.
        uses:
          - on: agent-nine
            with: gold-watch
            verbs: [rescue]
            ends: won
            text: Card delivered. Watch delivered. Nine says that you shouldn’t have. He is getting his coat.
            hint: Nine is in the Accounts Office. He wants the card and the watch together.
          - on: agent-nine
            text: He is looking behind you for the present. Hold on to the card until you have the watch too.
      gold-watch:
        in: anywhere
        verbs: give, present
        description: Engraved “To Nine, from nobody, for nothing that we can discuss.”
        uses:
          - on: agent-nine
            with: leaving-card
            ends: won
            text: Card delivered. Watch delivered. Nine says that you shouldn’t have. He is getting his coat.
            hint: Nine is in the Accounts Office. He wants the card and the watch together.
          - on: agent-nine
            text: He says that it is not the same without a card. Keep the watch until you have both.
          - on: sentry
            text: He knows the time. He says that it is not tea break until it has been sounded.
    ending: Nine is out. Update follows. He was the only one who understood the wages. Nobody has been paid, four hundred henchmen have gone home, and the volcano is to let. We shall say that this was the plan.

  submarine:
    title: Operation Early Bath
    summary: You have seen the secret plans. Now get out before the staff quiz.
    intro: |
      Agent, this is Control. You have memorised Doctor Grudge’s plans. Good. Your cover is holding. Too well. You have been put down for tonight’s staff quiz, and you will be asked your name. Leave now.
      There is a submarine in the Submarine Pen. Staff have borrowed its propeller and its plug, and nobody in this volcano puts anything back. Find both. Fit both. Go.
    in: submarine-pen
    before: One submarine, single seat, hanging from a crane. That is your ride.
    things:
      submarine:
        aliases: sub, crane, hole, plughole, seat, ride
        kind: scenery
        in: here
        description: Bare shaft at the back. Plughole in the floor. Without a propeller it will not go along. Without a plug it will not come up.
        replies:
          ride, climb, open: Not until the propeller and the plug are fitted. Use them on it.
      propeller:
        in: anywhere
        verbs: fit, attach
        description: Three inches across. It is not a fast submarine. Somebody has been using this as a fan.
        uses:
          - on: submarine
            with: plug
            verbs: [fix, launch, start, ride]
            ends: won
            text: Propeller on. Plug in. Knees under chin. Dive, dive, dive.
            hint: The submarine needs its propeller and its plug. It is in the Submarine Pen.
          - on: submarine
            text: Negative. You would leave at speed, downwards. Bring the plug too.
      plug:
        in: anywhere
        verbs: fit, attach
        description: Black rubber. Keeps water in a bath or out of a submarine. Do not ask how it knows.
        uses:
          - on: submarine
            with: propeller
            ends: won
            text: Propeller on. Plug in. Knees under chin. Dive, dive, dive.
            hint: The submarine needs its propeller and its plug. It is in the Submarine Pen.
          - on: submarine
            text: You would be dry, and still here. Bring the propeller too.
          - on: vent
            unless: vent-capped
            text: Right idea. Wrong size, by twenty-two inches.
    ending: You are clear of the island, at two miles an hour. The world is saved, or will be by Thursday week. One last item. Your team lost the quiz by a point. The question was on spies.

rooms:
  reception:
    name: Reception
    called: reception
    description: You are in. Note the sign. It says “Days since last eruption, 3.” Do not sign the visitors’ book.
    scenery:
      sign: The 3 is on a hook. There is no 4.
      book, visitors’ book, visitors book, entry: Last entry is one of ours. Under “Purpose of visit” he put “Spying”.
    replies:
      sign, write, sign book, sign the book, sign visitors book, sign the visitors book, sign in, sign my name, write in book, write in the book: Negative. We said not to. You would put your real name, and you know it.
  laser-deck:
    name: Laser Deck
    description: Open roof. Long drop. No handrail. Staff have raised the handrail at nine meetings.
    scenery:
      roof, moon, sky: The Moon is in position. It suspects nothing.
      drop, handrail: Lava at the bottom. The Doctor feels that a rail would spoil the look.
  accounts:
    name: Accounts Office
    description: Rows of filing cabinets. This is where the real harm is done.
    scenery:
      cabinets, filing cabinets, cabinet: Filed under S are Sharks, Skulls (Decorative) and Stationery. Stationery is the thickest.
  submarine-pen:
    name: Submarine Pen
    description: Sea cave. Black water. One parking bay, marked “Henchman of the Year”.
    scenery:
      water, cave, sea: Deep and cold. Leads to the open sea, and eventually to Portsmouth.
      bay, parking bay: Painted on the water. It has to be redone often.
    replies:
      swim: Negative. Portsmouth is further than it sounds.
  gym:
    name: Staff Gym
    description: Crash mats throughout. Henchmen train here to attack you one at a time.
    scenery:
      mats, mat, crash mats: Glued down, and well worn. Falling over is most of the job.
    replies:
      exercise, train, fall: Noted. You are no fitter, but it is noted.
  quarters:
    name: Doctor’s Quarters
    called: the Doctor’s quarters
    description: Black walls. Black carpet. Bunk bed. Touch nothing.
    scenery:
      bed, bunk, bunk bed: He has the top one. Nobody has the bottom one. Our analysts think this explains a lot.
      carpet, walls: Black shows every crumb. He was warned.
    replies:
      laugh, cackle: Nothing like the Doctor. His is squeakier, and more like rubber.
      touch: We said nothing, Agent. That was something.
      sleep: Negative. He would be so pleased to have somebody in the bottom bunk.
  guardroom:
    name: Guardroom
    description: Forty screens, covering every corridor. Thirty-nine are showing the snooker.
    scenery:
      screens, screen, snooker: The fortieth shows you. Nobody has ever watched the fortieth.
      door: Steel. No lock. The budget went on screens.
  aquarium:
    name: Aquarium
    description: Main feature is a shark pool. Empty. The shark is working from home.
    scenery:
      pool, shark pool, shark: She is at another lair today. It is a job share.
    replies:
      swim: Negative. She sometimes swaps a shift.
  laboratory:
    name: Laboratory
    aliases: lab
    description: Coloured liquids, bubbling. We have had them analysed. They are for show.
    scenery:
      liquids, liquid, coloured liquids: The orange one is orange.
  boiler-room:
    name: Boiler Room
    description: They have installed a boiler. In a volcano. We are looking into who sold it to them.
    scenery:
      boiler: Never lit. Serviced yearly.
  boardroom:
    name: Boardroom
    description: Long table. Twelve chairs, eleven on hinges. Meetings here finish early.
    scenery:
      table, chairs, hinges: Each chair tips into a chute. It comes out by the bins, and you have to walk round.
  cold-store:
    name: Cold Store
    description: Minus twenty. Shelves hold nine years’ supply of fish fingers. The Doctor is planning something.
    scenery:
      shelves, fish fingers, fingers: Frozen to the shelves. Leave them. We have a team on it.
  canteen:
    name: Canteen
    description: Shutters down. Today’s special was Doom in the Hole. Yesterday’s was Shepherd’s Doom.
    scenery:
      shutters, shutter: Bombproof. Fitted to protect the cook.
      special, menu: Friday is fish.
    replies:
      order: Shutters are down. Count it as a narrow escape.
  monorail:
    name: Monorail Station
    description: One rail, silver, very advanced. A notice gives times for the replacement bus.
    scenery:
      rail, monorail: Closed. Wrong kind of ash.
      notice, bus, timetable: You have just missed it. Everybody has always just missed it.
  range:
    name: Test Range
    description: Weapons are tried out here. Everything is scorched except the bullseye.
    scenery:
      bullseye: Mint condition. This is why you are still alive, Agent.
  trophy-room:
    name: Trophy Room
    description: Stolen monuments, wall to wall. So that is where the pier went.
    scenery:
      monuments, monument, pier: There is still a man fishing off the end. He has not been told.
  stores:
    name: Stores
    description: Racks of orange boiler suits, all chained up. Two sizes. Neither is anyone’s.
    scenery:
      racks, suits, boiler suits, suit: Orange was chosen to hide the lava stains.
  computer-room:
    name: Computer Room
    description: Ten thousand lights, blinking. Two of them mean something.
    scenery:
      lights, light: One means “World conquered”. The other means “Paper jam”. It is the other.
  creche:
    name: Staff Nursery
    description: Finger paintings on all walls. Most show the world in flames. All have gold stars.
    scenery:
      paintings, painting, finger paintings, stars: One is captioned “Mummy at work”. We have opened a file.
  lounge:
    name: Staff Lounge
    description: Soft chairs. One lava lamp, plumbed in.
    scenery:
      lamp, lava lamp, lava: Genuine. Keep your eyebrows back.
      chairs, chair, soft chairs: Do not sit. We lost a good man to one of those for a whole afternoon.
    replies:
      sit: We said not to. Stay on your feet, Agent. Think of your country.

puzzles:
  weight-made:
    kind: gate
    in: gym
    before: Door to the $way is worked by a weighing plate. It opens for anyone as heavy as a henchman.
    after: Door is open. The weighing plate has jammed at “Henchman, large”.
    refusal: Negative. The plate has you four stone under. Add something extremely heavy.
    things:
      plate:
        name: weighing plate
        aliases: door, scale, scales
        kind: scenery
        in: here
        description:
          - if: weight-made
            text: Sunk into the floor. It will not be weighing anyone else.
          - You are four stone short. Henchmen make up the difference at lunch. You need not swallow it, only put it on the plate.
        replies:
          jump, push, climb, stand on, step on:
            - if: weight-made
              text: It has suffered enough.
            - Reading is “Visitor, slight”. Add weight.
      pudding:
        name: suet pudding
        aliases: suet
        in: elsewhere
        verbs: weigh, put, place, drop
        description: Canteen issue, one portion, stone cold. Denser than lead. Lift with the knees.
        uses:
          - on: plate
            verbs: [stand on, step on, get on, open, weigh]
            sets: weight-made
            spends: pudding
            text: You are on the plate. Pudding is on the plate. Door is open. Pudding has gone on through the floor. Do not go after it.
            hint: The weighing plate wants you heavier. Find something dense.
          - on: vent
            unless: vent-capped
            text: Too small to cover it. It would drop in, and we do not know what that does to a volcano.
        replies:
          eat: Negative. We would never get you out again.
    decoys:
      pumice:
        name: pumice boulder
        aliases: pumice, rock
        in: elsewhere
        description: Looks enormous. Is mostly bubbles. We have a colonel like that.
        uses:
          - on: plate
            unless: weight-made
            text: Right idea. Wrong rock. It weighs less than your socks. Find something dense.
          - on: vent
            unless: vent-capped
            text: Wrong shape, and too light. It would only join the display.

  laugh-matched:
    kind: gate
    in: quarters
    before: Door to the $way has a voice lock. It opens only to the Doctor’s laugh.
    after: Door is open. The voice lock is wishing you an evil day.
    refusal: Locked. It wants the Doctor’s laugh. We have that on file. It is a short, rubbery squeak.
    things:
      voice-lock:
        aliases: lock, door, microphone, laugh
        kind: scenery
        in: here
        description:
          - if: laugh-matched
            text: Fully satisfied. It cost two million.
          - The Doctor’s laugh is his most closely guarded secret. It is a short, rubbery squeak. No human throat can copy it.
        replies:
          talk, shout, laugh, cackle, squeak:
            - if: laugh-matched
              text: It is open. Stop while you are ahead.
            - No match. Squeakier, Agent. You will need equipment.
      duck:
        name: bath duck
        aliases: rubber duck
        in: anywhere
        verbs: squeeze, squeak, press, play
        description: Yellow. Rubber. Wears an eyepatch. Do not squeeze it unless you want to be heard.
        uses:
          - on: voice-lock
            verbs: [open, fool, squeeze, squeak, play]
            sets: laugh-matched
            spends: duck
            text: One squeak. Match is one hundred per cent. Door is open. The duck has been whisked off by tube to the Doctor’s bath, with a salute.
            hint: The voice lock is listening for a squeak.
          - text: Squeak received. Loud and clear. Nothing here was listening for it.
    decoys:
      recorder:
        name: tape recorder
        aliases: tape
        in: anywhere
        verbs: play
        description: Loaded with “Laugh Like a Villain”, lesson one. Deep, rich and booming.
        uses:
          - on: voice-lock
            unless: laugh-matched
            text: No match. That is how he would like to sound. Find something squeakier.

  break-taken:
    kind: gate
    in: guardroom
    before: One sentry, blocking the door to the $way. He keeps checking the time.
    after: Door is unmanned. Tea break is in progress.
    refusal: He will not leave his post for fire, flood or money. Only for the official tea break, and that has not been sounded.
    things:
      sentry:
        aliases: guard, man, henchman
        is: person
        kind: scenery
        in: here
        description: Loyal, alert and gasping. He goes off duty when tea break is sounded. The signal is given from another room.
        replies:
          talk, attack, push, scare: No effect. He says that he can’t stop, he is listening out for his tea break.
      hooter:
        name: staff hooter
        aliases: cord, horn, label, signal
        kind: fixed
        in: elsewhere
        verbs: pull, sound, blow, press, hoot, ring, turn
        description: Bolted down, with a cord to pull. Label says “One blast, tea break. Ninety blasts, eruption.”
        uses:
          - sets: break-taken
            spends: sentry
            text: One blast. Stand by. Boots, running. That was the sentry leaving the Guardroom for his tea. His door is now clear.
            hint: The sentry is waiting for tea break. Somewhere there is a hooter that sounds it.
          - text: Negative. A second blast means back to work.
    decoys:
      tea-bag:
        aliases: tea, teabag
        in: anywhere
        description: Used twice. Staff are issued with one a week.
        uses:
          - on: sentry
            text: Tea is the right line. But it is the break that he needs, and it has to be sounded officially.
        replies:
          open, drink, eat, brew: Nothing left in it. Tea in this volcano begins with an official signal.

  piranhas-routed:
    kind: keeper
    in: aquarium
    before: Side tank contains piranhas. It also contains $aPrize, in a watertight box.
    after: Side tank is quiet. The piranhas are all inside their little castle.
    withheld: Hands out of the tank. We need you able to count to ten. Be advised that these fish will do anything to avoid their greens.
    things:
      piranhas:
        article: some
        aliases: piranha, fish, tank, side tank, box, castle, water
        is: animal
        kind: scenery
        in: here
        description:
          - if: piranhas-routed
            text: Forty in one castle. They have pulled up the drawbridge.
          - Forty of them. Raised on meat, and spoiled. They have been known to hide for a week from a green vegetable.
        replies:
          feed, scare:
            - if: piranhas-routed
              text: They are not at home to visitors.
            - Meat would only encourage them. Find something green.
      sprout:
        aliases: vegetable, greens, brussels sprout
        in: anywhere
        verbs: throw, give, drop, put, place
        description: Green. Boiled since November. Banned under two treaties.
        uses:
          - on: piranhas
            verbs: [feed, scare]
            sets: piranhas-routed
            spends: sprout
            text: Sprout away. It is dissolving. Piranhas in full retreat. Reach in now. Good. You have $thePrize, and the usual number of fingers.
            hint: The piranhas would hide from a vegetable.
        replies:
          eat: That is for if you are captured.
    decoys:
      sausage:
        in: anywhere
        description: Contains meat, according to an unconfirmed source.
        uses:
          - on: piranhas
            unless: piranhas-routed
            text: Negative. They would regard it as a starter.

  safe-blown:
    kind: keeper
    in: laboratory
    before: One safe, with a porthole. Through it, observe $aPrize.
    after: Safe is open, and smoking. So, slightly, are you.
    withheld: Locked in. Staff have lost the combination. One small explosion would do it. We did not issue you with explosives. Not as such.
    things:
      safe:
        aliases: porthole, hinges, hinge, dial, combination
        kind: scenery
        in: here
        description:
          - if: safe-blown
            text: Empty. We deny all knowledge.
          - Combination lost. Hinges weak. Lay something on it that is about to go bang.
        replies:
          open, turn, break, attack, pull, blow, blow up, explode, detonate:
            - if: safe-blown
              text: It is as open as it will ever be.
            - Not by hand. Find something that goes bang. It need not have been meant as a weapon.
      message:
        name: recorded message
        aliases: message, orders, recording
        in: anywhere
        verbs: play, press, put, place, drop, lay, throw, detonate, explode
        description: Your orders, not yet played. Like all our messages, it will self-destruct after five seconds. There have been complaints about the force.
        uses:
          - on: safe
            verbs: [blow, blow up, explode, detonate, play]
            sets: safe-blown
            spends: message
            text: Lay it on the safe. Press play. “Good evening, Agent. On no account make any noi—” Message has self-destructed. So have the hinges. You have $thePrize.
            hint: The safe needs a small explosion, and our messages self-destruct.
          - on: missile
            text: Negative. One explosion would only give it ideas. It wants something that stays hot.
          - on: blast-door
            text: Three feet thick. It would not notice. Save the bang for something with weak hinges.
          - on: scanner
            text: Armoured. It would not notice. Save the bang for something with weak hinges.
          - text: Not here. It plays once, and then goes bang. Save it for something that needs blowing open.
        replies:
          listen: It plays once, and then goes bang. Choose where.
    decoys:
      bomb:
        name: round black bomb
        aliases: bomb, fuse, wool
        in: anywhere
        verbs: light, throw, detonate, explode
        description: Marked “BOMB”. Fuse appears to be wool. Made by the Doctor’s aunt.
        uses:
          - on: safe
            unless: safe-blown
            text: Right idea. However, analysis shows that bomb to be knitted. Find something that really does destroy itself.
          - text: No bang. It is knitted.

  vent-capped:
    kind: keeper
    in: boiler-room
    before: Air is blasting up from a round vent in the floor. High above it, bobbing, you will observe $aPrize.
    after: Floor vent is capped, and whistling slightly.
    withheld: Twenty feet up, and riding on the draught. Cut off the air, and gravity will do the rest.
    things:
      vent:
        name: floor vent
        aliases: air, draught, hole, round vent, blast
        kind: scenery
        in: here
        description:
          - if: vent-capped
            text: Sealed. The volcano will have to let it out some other way.
          - Round. Two feet across. Needs a solid cover of the same shape.
        replies:
          close, sit, block, cover:
            - if: vent-capped
              text: Already done.
            - Not with your person. You would end up on the ceiling. Use a proper cover.
      lid:
        name: dustbin lid
        aliases: bin lid
        in: elsewhere
        verbs: put, place, drop, fit, stamp
        description: Steel. Round. Two feet across. Marked “Failed Plans Only”.
        uses:
          - on: vent
            verbs: [cover, block, close, cap, seal, stamp]
            sets: vent-capped
            spends: lid
            reveals: fitted-lid
            text: Lid on. Stamp it down. Draught has stopped. Incoming. Good catch, Agent. You have $thePrize.
            hint: The vent needs a round cover with no holes in it.
      fitted-lid:
        name: dustbin lid
        aliases: cap
        kind: scenery
        description: Wedged in the vent for good. Write it off.
    decoys:
      sieve:
        name: giant sieve
        in: elsewhere
        description: Round. Two feet across. Used for getting the lumps out of the lava.
        uses:
          - on: vent
            unless: vent-capped
            text: Right size. Right shape. Now think about sieves, Agent.
          - on: piranhas
            unless: piranhas-routed
            text: Too wide for the tank. Also, they have eaten better sieves than that.

  bins-code:
    kind: gate
    tricky: true
    in: monorail
    before: Blast door to the $way. Keypad entry.
    after: Blast door is open. Mind the gap.
    lock:
      asks: Keypad says “Code is the phone number of whoever is doing the bins today.” Gather intelligence.
      opens: Code accepted. Blast door is opening. Spare a thought for Pam.
      code: 562
      hint: The duty rota shows who has ended up with the bins. The phone list gives the number.
    things:
      blast-door:
        aliases: door, keypad, gap
        kind: scenery
        in: here
        description:
          - if: monorail-unlocked
            text: Open. Three feet thick. The wall beside it is plywood.
          - Three digits. You need to know who is on bins, and their number. Staff leave that kind of paperwork lying about.
      rota:
        name: duty rota
        in: anywhere
        description: Today’s. It reads “Bins, Keith. Lava, Pam. Gloating, Derek. Sharks, Joy.” Added in biro, “Keith has swapped with whoever was on lava.”
      phone-list:
        aliases: numbers, directory
        in: anywhere
        description: It reads “Derek 318. Joy 947. Keith 205. Maureen 731. Pam 562. In the event of an eruption, do not ring anybody.”
    decoys:
      memo:
        name: old memo
        in: anywhere
        description: It reads “The door code is no longer 123. Whoever told the spy, see me.” Out of date. Disregard.

  crater-shrunk:
    kind: gate
    tricky: true
    in: range
    before: Route $way is cut by a hole, forty feet wide. A marker identifies it as a CRATER.
    after: One wooden crate, where a crater used to be. Walk round it.
    refusal: Too wide to jump. Our code room advises that a CRATER is only one letter longer than something you could walk round.
    things:
      crater:
        aliases: hole, marker
        kind: scenery
        in: here
        description: Spelled C, R, A, T, E, R. The weapons tested here work on spelling. Shorten the name, and the thing changes to match.
        replies:
          jump, climb: Negative. Your record is eleven feet, and you were being chased.
      crate:
        name: wooden crate
        aliases: box
        kind: scenery
        description: Empty. Deeper inside than you would expect.
      tail-ray:
        name: blue shrink ray
        aliases: blue ray, blue, ray, shrink ray, gun
        in: anywhere
        verbs: fire, shoot, zap
        description: Prototype. Shrinks a thing by taking the LAST letter off its name. Turned a PLANET into a PLANE in trials. One shot left.
        uses:
          - on: crater
            verbs: [shrink, shoot, zap, shorten]
            sets: crater-shrunk
            spends: [tail-ray, crater]
            reveals: crate
            text: Direct hit on the final R. CRATER is now CRATE. The ray has melted. Do not try to understand it, Agent. That is an order.
            hint: Take the last letter off CRATER.
          - text: Hold your fire. One shot. Save it for something that is in your way, and a letter too long.
    decoys:
      head-ray:
        name: red blaster
        aliases: red
        in: anywhere
        verbs: fire, shoot, zap
        description: Prototype. Takes the FIRST letter off a thing’s name. Turned a SHOVEL into a HOVEL in trials. Two staff now live in it.
        uses:
          - on: crater
            text: Hold. That would make a RATER. It would be just as much in the way, and would give you marks out of ten.
          - text: Hold your fire. Nothing here would be improved by losing its first letter.

  palm-read:
    kind: keeper
    tricky: true
    in: trophy-room
    before: Armoured glass case, with a hand scanner. Latest exhibit is $aPrize.
    after: Glass case is open and empty. The scanner has custard in it.
    withheld: Case opens to the Doctor’s hand only. It checks for his fingerprints. It also checks that the hand is plump and lukewarm.
    things:
      scanner:
        name: hand scanner
        aliases: case, glass case, glass
        kind: scenery
        in: here
        description:
          - if: palm-read
            text: Out of order. Vanilla.
          - Runs three checks. The Doctor’s fingerprints. Plumpness. Slight warmth. He will not lend you the original, so build one.
        replies:
          break, attack: Armoured, Agent. The clue was “armoured”.
          touch, push:
            - if: palm-read
              text: Sticky. Wipe your hand.
            - Not recognised. Wrong fingerprints.
      dispenser:
        name: custard dispenser
        aliases: custard, nozzle
        kind: fixed
        in: elsewhere
        description: Bolted down. Staff are entitled to unlimited custard. It comes out thick and lukewarm, at exactly the heat of a person.
        replies:
          use, turn, push, open, take: Custard is issued into containers only. Your pocket does not count.
          eat, drink: Not on duty.
      glove:
        name: rubber glove
        in: anywhere
        verbs: fill
        description: The Doctor’s, peeled off inside out. His fingerprints are moulded on the tips. Watertight. At present limp, cold and empty.
        uses:
          - on: dispenser
            verbs: [fill, turn, push, open]
            spends: glove
            gives: custard-hand
            text: Fill to the wrist. Tie a knot. You now have a plump, lukewarm hand. Do not shake it.
            hint: The glove has the fingerprints. Fill it with something thick and lukewarm.
          - on: scanner
            text: Fingerprints accepted. Hand rejected as flat and cold. Fill it with something.
          - on: voice-lock
            unless: laugh-matched
            text: Rubbery, but more of a creak. You need something that was built to squeak.
          - on: piranhas
            unless: piranhas-routed
            text: Negative. They would regard it as a sausage skin.
        replies:
          wear: Negative. Far too small. You would split it.
      custard-hand:
        name: glove of custard
        aliases: glove, hand, custard hand, custard glove, rubber glove
        verbs: press, scan
        description: Plump. Lukewarm. Slightly damp. Those who have met the Doctor say that it is uncanny.
        uses:
          - on: scanner
            verbs: [open, fool, press, scan]
            sets: palm-read
            spends: custard-hand
            text: Press firmly. Scanner says “Looking well, Doctor.” Case is open. Hand has burst. You have $thePrize, and need a new tie.
            hint: The glove of custard will pass for the Doctor’s hand.
          - on: missile
            text: Lukewarm. No hotter than you are. Missile is not tempted.
    decoys:
      foam-finger:
        aliases: foam
        in: elsewhere
        description: From the staff sports day. Says “Number One Boss”. Waving it was compulsory.
        uses:
          - on: scanner
            unless: palm-read
            text: Plump, yes. But no fingerprints, and two feet long.

  form-stamped:
    kind: keeper
    tricky: true
    in: stores
    before: One storeman, behind a hatch. On the shelf at his back, observe $aPrize.
    after: Storeman is at his hatch, staring at the gap on his shelf. He has never issued anything before.
    withheld: He says that nothing leaves that shelf without a pink form. Stamped. We have broken generals, Agent. We have never broken a storeman.
    things:
      storeman:
        aliases: man, hatch, shelf, gap
        is: person
        kind: scenery
        in: here
        description:
          - if: form-stamped
            text: In shock. He will recover.
          - Brown coat. No known weaknesses. Requires a pink form, stamped. Does not care who stamped it.
        replies:
          talk:
            - if: form-stamped
              text: He says that he is closed.
            - He says “Pink form. Stamped.” He says it again.
      form:
        name: pink form
        in: anywhere
        verbs: give
        description: Request for One Item. Already filled in. Box at the bottom is blank, and says “Official use only”.
        uses:
          - on: storeman
            with: stamp
            sets: form-stamped
            spends: [form, stamp]
            text: You stamp the form in front of him. He cannot fault it. He has confiscated the stamp, and issued you with $thePrize.
            hint: The storeman wants the pink form, with a stamp on it.
          - on: storeman
            text: Right form. No stamp. He can tell from there.
      stamp:
        name: office stamp
        aliases: rubber stamp
        in: anywhere
        description: Prints “APPROVED, YOU FOOLS”. Ink for one more go.
        uses:
          - on: form
            verbs: [stamp, approve]
            spends: [form, stamp]
            gives: stamped-form
            text: Thump. Form is approved. Stamp is dry, and has been disposed of. This is what the training was for.
            hint: The pink form has a box for an official stamp.
          - on: storeman
            text: Do not stamp the storeman. Stamp a pink form.
      stamped-form:
        aliases: form, pink form
        verbs: give
        description: Pink. Stamped. The most powerful document on the island.
        uses:
          - on: storeman
            sets: form-stamped
            spends: stamped-form
            text: He is reading it. He is reading the back. He cannot fault it. He has filed it, and issued you with $thePrize.
            hint: The stamped form goes to the storeman.
    decoys:
      pen:
        name: silver pen
        in: anywhere
        description: One of ours. Fires a net, picks up Radio Norway, and inflates into a canoe. Does not write.
        uses:
          - on: storeman
            unless: form-stamped
            text: He does not want a signature. He wants a stamp. Also, you are about to launch the canoe.
          - on: form
            text: It does not write. In any case, that box is for a stamp.
          - on: piranhas
            unless: piranhas-routed
            text: Negative. They would eat the net, and then the canoe.

  mother-called:
    kind: threat
    in: boardroom
    after: The Doctor has been called away. You may hear a distant “Yes, Mum.”
    death: Trapdoor. Chute. Small cell. The Doctor explains his entire plan to you, with slides. Agent, we are closing your file. There are nine hundred slides.
    things:
      doctor:
        name: Doctor Grudge
        article: none
        aliases: doctor, grudge, villain, man, button, trapdoor
        is: person
        in: here
        description: Fears no army and no government. Fears his mother. Has not rung her since Easter.
        threat:
          appears: Alert. Doctor Grudge himself, covering the exit $way, thumb on the trapdoor button. Pass or linger and you are finished. File says that he fears only his mother. Safe route is $back.
          warnings:
            - He says that he has been expecting you. He says that to the window cleaner.
            - Thumb is descending. Put him in touch with a higher authority, or withdraw $back.
        replies:
          talk: Do not get him talking. We have lost whole weekends that way.
          attack, push, scare: Negative. You are standing on the trapdoor.
      phone:
        name: red telephone
        aliases: telephone, phone, mobile, red phone
        in: anywhere
        verbs: give, answer
        description: Cordless. A call is on hold. Elderly, female, and asking if somebody is wearing his vest.
        uses:
          - on: doctor
            verbs: [call, distract]
            sets: mother-called
            spends: [phone, doctor]
            text: Tell him that it is for him. Good. He has gone white. He is standing up straight. He has taken it outside.
            hint: The Doctor’s mother would like a word with him.
          - text: She says that you are not her Nigel, and she will hold.
        replies:
          listen, talk: She says that you are not her Nigel, and she will hold.
    decoys:
      ultimatum:
        name: stern letter
        aliases: letter
        in: anywhere
        description: Signed by ninety governments. Tells the Doctor to stop it at once.
        uses:
          - on: doctor
            text: He would be delighted. He collects those. You need someone that he is afraid of.

  missile-lured:
    kind: threat
    in: cold-store
    after: Airspace is clear. There is jam on the ceiling.
    death: Direct hit. You have left by the crater, at speed, with your hair on end. Norway reports that you have landed in a snowdrift. Mission ends.
    things:
      missile:
        aliases: rocket
        in: here
        description: Heat-seeking. Goes for the hottest thing in the room. Offer it something hotter than you.
        threat:
          appears: Danger. Heat-seeking missile, hovering at the exit $way. You are the warmest thing that it has seen all day. Advancing or staying will be fatal. Fall back $back.
          warnings:
            - It is beeping. That is not friendliness.
            - It has locked on to your ears. Give it a hotter target, or fall back $back.
        replies:
          attack, push, touch, break: Do not hit the missile. That is how they work.
      turnover:
        name: jam turnover
        aliases: pastry, jam
        in: anywhere
        verbs: throw, give, break
        description: Microwaved on Monday. Pastry is cool enough to hold. Filling is still hotter than the volcano.
        uses:
          - on: missile
            verbs: [distract, lure, feed, throw]
            sets: missile-lured
            spends: [turnover, missile]
            reveals: jam
            text: Break the crust and throw. Missile is turning. Missile has engaged the turnover. No survivors. Raspberry.
            hint: The missile wants something hotter than you are.
          - on: glove
            text: Negative. That filling would melt it. Lukewarm, Agent.
        replies:
          eat: Negative. That is how we lost Agent Four’s tongue.
      jam:
        article: some
        aliases: ceiling
        kind: scenery
        description: Still glowing. Do not stand under it.
    decoys:
      chilli:
        name: bottle of chilli sauce
        aliases: sauce, chilli, bottle, chilli sauce
        in: anywhere
        description: Label says “EXTRA HOT”. Bottle is cold to the touch.
        uses:
          - on: missile
            text: Wrong kind of hot. It has no sense of taste.
          - on: glove
            text: Too cold, and not enough of it. Find something lukewarm, in bulk.

  heavy-excused:
    kind: threat
    in: canteen
    after: No sign of Big Colin. He has been signed off for a fortnight.
    death: He has picked you up, folded you, and put you in the outgoing post. Second class. We will debrief you in three to five working days.
    things:
      colin:
        name: Big Colin
        article: none
        aliases: colin, henchman, man, giant
        is: person
        in: here
        description: Seven feet tall. Throws spies for a living. His back is killing him, but he can’t stop work without something in writing from a nurse.
        threat:
          appears: Hostile ahead. Big Colin, filling the exit $way. Pass him or hang about, and he will throw you, terminally. Note that he is rubbing his bad back. Your safe line is $back.
          warnings:
            - He is bending his knees. He has been on the lifting course.
            - He says that this will hurt him more than you. Get him the day off, or retreat $back.
        replies:
          talk: He says that he shouldn’t really be in today, but he hasn’t got a note.
          attack, push, scare: Negative. He might not notice, and that would be bad for your confidence.
      sick-note:
        aliases: note
        in: anywhere
        verbs: give
        description: Signed by the nurse, name left blank. Says “Must not lift anything, or anybody.”
        uses:
          - on: colin
            verbs: [excuse, help]
            sets: heavy-excused
            spends: [sick-note, colin]
            text: He is reading it. His lip is trembling. He has taken it home to lie on a hard floor. Hostile neutralised.
            hint: Big Colin would go home, if a nurse said so.
          - on: sentry
            text: He says that he has never felt better, and would not miss his tea break for anything.
    decoys:
      belt:
        name: black belt
        in: anywhere
        description: Suggests a mastery of judo. Also holds up trousers.
        uses:
          - on: colin
            text: He says that he gets a lot of those. They give him something to pick you up by.

  mainframe:
    kind: riddle
    in: computer-room
    before: Door to the $way is run by the master computer. It has views.
    after: Door is open. The master computer is installing updates.
    lock:
      asks: Computer says “Prove that you are not a robot. I ask only because I get lonely.” Test follows.
      opens: Correct. It says “Oh well.” Door is open.
    things:
      computer:
        name: master computer
        aliases: door
        kind: scenery
        in: here
        description: Built to run the world. Mainly books meeting rooms.
        replies:
          talk: It would love a chat, but is only cleared for tests.

  toddler:
    kind: riddle
    in: creche
    before: Safety gate to the $way. No adult has ever opened one. It is controlled by a girl of four.
    after: Safety gate is open. The girl is having her nap. Do not wake her.
    lock:
      asks: She says that you have to guess her word. Do as she says, Agent. She will be running this place one day.
      opens: Correct. She has opened the gate with one finger. She says that you may live.
    things:
      girl:
        aliases: poppy, child, toddler, gate, safety gate
        is: person
        kind: scenery
        in: here
        description: Name, Poppy. Rank, milk monitor. Considered extremely dangerous.
        replies:
          talk: She says that the only thing to discuss is her word, and who has guessed it.

  contact:
    kind: riddle
    in: lounge
    before: Large pot plant, blocking the door to the $way. Do not stare. That is Agent Six.
    after: Door is clear. The pot plant has never seen you before.
    lock:
      asks: Six will not move without today’s code word. We have mislaid it. All that we have is the following.
      opens: Code word confirmed. The plant has shuffled one yard to the left. It asks to be remembered to its wife.
    things:
      plant:
        name: pot plant
        aliases: six, agent six, agent, door, pot
        is: person
        kind: scenery
        in: here
        description: Three years in deep cover. Watered on Fridays. Last spring he flowered.
        replies:
          talk: Plants do not chat, Agent. He responds to code words only.
          water: Negative. Fridays only.
