// The regulars of the Cue and Cushion, who are all made up. How each one plays is in games/eight-ball/opponent/rungs.ts.
import { RUNGS, type Rung } from '../../../games/eight-ball/opponent/rungs.ts';
import { RIVAL_NAMES } from './names.ts';

export type Talk = {
  readonly greeting: string;
  /** On coming to the table. */
  readonly visits: readonly string[];
  /** After the player's foul. */
  readonly foul: string;
  readonly onBlack: string;
  readonly wonFrame: string;
  readonly lostFrame: string;
  readonly wonMatch: string;
  readonly lostMatch: string;
};

export type Rival = {
  readonly name: string;
  /** What fits on the scoreboard. */
  readonly shortName: string;
  readonly style: string;
  readonly habit: string;
  readonly raceTo: number;
  readonly talk: Talk;
};

export const RIVALS: Record<Rung, Rival> = {
  rung1: {
    name: RIVAL_NAMES.rung1,
    shortName: 'Tilly',
    style: 'Roller',
    habit: 'Rolls every ball as if it might bruise.',
    raceTo: 2,
    talk: {
      greeting: 'I only came in for the raffle, dear.',
      visits: ['Which colour am I again?', 'Gently does it.'],
      foul: 'Never mind, pet. I do that all the time.',
      onBlack: 'Ooh, is it the black one now?',
      wonFrame: 'Did I win? How lovely.',
      lostFrame: 'Well played. Have a mint.',
      wonMatch: 'Wait till they hear about this at knitting.',
      lostMatch: 'You’ll go far, dear. Mind Barry’s elbows.',
    },
  },
  rung2: {
    name: RIVAL_NAMES.rung2,
    shortName: 'Barry',
    style: 'Basher',
    habit: 'Hits everything flat out, and hopes.',
    raceTo: 2,
    talk: {
      greeting: 'Six pockets. Something’s bound to go in.',
      visits: ['Stand back. Further.', 'Hold on to your drinks!'],
      foul: 'You didn’t hit it hard enough.',
      onBlack: 'This one’s going through the wall.',
      wonFrame: 'Meant every one of those.',
      lostFrame: 'This table’s too small for me.',
      wonMatch: 'Brute force one, thinking nil!',
      lostMatch: 'Fair enough. Has anyone seen my tip?',
    },
  },
  rung3: {
    name: RIVAL_NAMES.rung3,
    shortName: 'Dot',
    style: 'Potter',
    habit: 'Goes for every pot, wherever the white ends up.',
    raceTo: 2,
    talk: {
      greeting: 'See a ball, pot a ball. My bus is at ten.',
      visits: ['That goes. Probably.', 'Safety? Never heard of it.'],
      foul: 'Ta very much!',
      onBlack: 'One more, and I’ll make that bus.',
      wonFrame: 'Pot, pot, pot. Easy game.',
      lostFrame: 'The white keeps stopping in silly places.',
      wonMatch: 'And with time for chips!',
      lostMatch: 'Beaten, and I’ve missed the bus.',
    },
  },
  rung4: {
    name: RIVAL_NAMES.rung4,
    shortName: 'The Rev',
    style: 'Safety player',
    habit: 'Would sooner hide the white than risk a pot.',
    raceTo: 3,
    talk: {
      greeting: 'Patience is a virtue. You will need it.',
      visits: ['Lead me not into long pots.', 'Let us not be hasty.'],
      foul: 'I forgive you. The referee cannot.',
      onBlack: 'And now, the closing hymn.',
      wonFrame: 'The meek shall inherit the table.',
      lostFrame: 'These things are sent to try us.',
      wonMatch: 'There is a collection plate by the door.',
      lostMatch: 'I shall get a sermon out of this.',
    },
  },
  rung5: {
    name: RIVAL_NAMES.rung5,
    shortName: 'Dougie',
    style: 'Showman',
    habit: 'Plays off a cushion even when the straight pot is on.',
    raceTo: 3,
    talk: {
      greeting: 'Anyone can pot them straight, my friend.',
      visits: ['Is everybody watching?', 'Let’s take the scenic route.'],
      foul: 'Bold! Wrong, but bold.',
      onBlack: 'And for my final trick…',
      wonFrame: 'No autographs till the end, please.',
      lostFrame: 'Effective. But was it art?',
      wonMatch: 'Thank you! I’m here all week.',
      lostMatch: 'You won the match. I won the crowd.',
    },
  },
  rung6: {
    name: RIVAL_NAMES.rung6,
    shortName: 'Roxy',
    style: 'Spinner',
    habit: 'Puts screw, top or side on every pot.',
    raceTo: 3,
    talk: {
      greeting: 'The middle of the white is for beginners.',
      visits: ['Watch it come back.', 'More chalk. Always more chalk.'],
      foul: 'A bit of screw would have saved that.',
      onBlack: 'Last track on the album.',
      wonFrame: 'Feeling dizzy yet?',
      lostFrame: 'This cloth has no grip.',
      wonMatch: 'I had that white on a string.',
      lostMatch: 'All right, you can join the band.',
    },
  },
  rung7: {
    name: RIVAL_NAMES.rung7,
    shortName: 'Big Mo',
    style: 'Basher',
    habit: 'Hits as hard as Barry, but aims first.',
    raceTo: 3,
    talk: {
      greeting: 'I taught Barry. He left after lesson one.',
      visits: ['Storm’s coming.', 'Cover your ears.'],
      foul: 'Shouldn’t have done that.',
      onBlack: 'They’ll hear this one next door.',
      wonFrame: 'Boom.',
      lostFrame: 'Hm. I was holding back.',
      wonMatch: 'Send me the bill for the pockets.',
      lostMatch: 'Good match. Shake hands. Gently, I promise.',
    },
  },
  rung8: {
    name: RIVAL_NAMES.rung8,
    shortName: 'Ivy',
    style: 'Safety player',
    habit: 'Leaves you nothing, until she can clear up.',
    raceTo: 4,
    talk: {
      greeting: 'Enjoy the break. It is the last clear shot you’ll get.',
      visits: ['Now, where shall I put you?', 'I have all night.'],
      foul: 'Just as I arranged.',
      onBlack: 'Time to lock up.',
      wonFrame: 'Locked, bolted and barred.',
      lostFrame: 'I left a door open. It won’t happen twice.',
      wonMatch: 'Case closed.',
      lostMatch: 'So somebody had a key after all.',
    },
  },
  rung9: {
    name: RIVAL_NAMES.rung9,
    shortName: 'Rex',
    style: 'Potter',
    habit: 'The straightest cue in the league. Miss, and he may clear up.',
    raceTo: 4,
    talk: {
      greeting: 'I missed once. Didn’t care for it.',
      visits: ['Take a seat, partner.', 'If I can see it, it’s gone.'],
      foul: 'Mighty kind of you.',
      onBlack: 'Last one in the chamber.',
      wonFrame: 'Never touched the sides.',
      lostFrame: 'Sun was in my eyes.',
      wonMatch: 'This pub ain’t big enough for two potters.',
      lostMatch: 'Straight shooting. The Professor will see you now.',
    },
  },
  rung10: {
    name: RIVAL_NAMES.rung10,
    shortName: 'Prof',
    style: 'Planner',
    habit: 'Reads the rack, and plans the clearance back from the black.',
    raceTo: 5,
    talk: {
      greeting: 'I have already played this match in my head.',
      visits: ['That one last. So this one first.', 'Ah. There is a rather pretty solution.'],
      foul: 'An instructive error.',
      onBlack: 'Which was to be demonstrated.',
      wonFrame: 'It all followed from the first shot.',
      lostFrame: 'Curious. I must check my working.',
      wonMatch: 'A promising attempt. Do resit.',
      lostMatch: 'Full marks. The league is yours.',
    },
  },
};

/** From 1, at the bottom. */
export const numberOf = (rung: Rung): number => RUNGS.indexOf(rung) + 1;

export const rungAbove = (rung: Rung): Rung | undefined => RUNGS[numberOf(rung)];
