// Written by tools/scene_types.py from the scenes' Python types. Do not edit.
interface SuitScene { code: string; symbol: string; name: string }
interface PictureScene { src: string; alt: string }
interface ActivityGroupScene { lesson: string; activities: Array<[string, string]> }
interface AdviceScene { note: CoachNoteScene; isBid: boolean; best: Array<string>; badges: Record<string, string>; options: Array<OptionScene>; smallPrint: string }
interface ArrowScene { seat: number; to: [number, number]; clash: boolean }
interface AskTheCoachScene { entry: HandEntryScene; ending: EndingScene | null; answer: CoachAnswerScene | null; firstWords: string | null; share: ShareScene | null }
interface BidAdviceScene { bars: Array<BidChanceScene>; chosen: ChosenBidScene | null; note: CoachNoteScene | null; caveat: string }
interface BidChanceScene { bid: number; chance: number; certain: boolean; cards: string[]; written: string; points: number; best: boolean }
interface BidPickerScene { quiz: QuizScene | null; task: "spell" | "read" | "choose" | null; hand: string[] | null; picked: Array<LaidCardScene>; sum: number | null; key: Array<SuitValueScene> | null; ways: Array<BidWaysScene> | null; coach: boolean; table: SeatingScene | null; advice: BidAdviceScene | null; share: ShareScene | null }
interface BidWaysScene { bid: number; patterns: Array<SuitPatternScene> }
interface BinaryDrillScene { quiz: QuizScene; task: TaskScene; slips: Array<SlipScene> }
interface BitTaskScene { mat: MatScene | null; keys: "digits" | "letters" | null; slides: boolean; opening: number | null; working: Array<WorkedStepScene> }
interface BitToyScene { mat: MatScene; invitation: string; slides: boolean; opening: number; choices: Array<string>; number: number }
interface BitsScene { quiz: QuizScene; task: TaskScene }
interface BoardScene { hands: HandsScene; working: WorkingScene | null }
interface CardRowScene { caption: string; cards: string[] }
interface ChosenBidScene { bid: number; chance: number; certain: boolean }
interface CircleFingersScene { hands: HandsScene; count: number; sum: string | null }
interface CircleScene { seats: Array<RingSeatScene>; cards: Array<RingCardScene>; signs: Array<string>; arrows: Array<ArrowScene>; bottom: number; counter: number | null; guide: boolean; caption: string }
interface CircleTaskScene { kind: "signal" | "read" | "clash"; circle: CircleScene; fingers?: CircleFingersScene | null; mayFallShort?: boolean; signals?: Array<SignalShownScene>; canRenumber?: boolean }
interface ClaimScene { id: string; name: string; places: Array<string>; isPlain: boolean }
interface ClassGameScene { table: DeathMatchScene; help: GameHelpScene; waiting: boolean; missed: boolean; wonByBot: boolean; outcome: string | null }
interface ClassReportScene { problems: Array<string>; notes: Array<string>; papers: Array<QuizTallyScene>; mistakes: Array<MistakeTallyScene>; headings: Array<string>; rows: Array<PupilRowScene>; key: string; codes: CodeNewsScene; picks: Array<RowPickScene>; maxBytes: number }
interface CoachAnswerScene { table: TableScene; advice: AdviceScene; picked: PickedScene; readings: Array<ReadingScene> }
interface CoachNoteScene { technique: TechniqueScene | null; text: string; marks: Record<string, string>; plan: PlanScene | null; canShow: boolean; lines: TwoLinesScene | null }
interface CodeCheckScene { quiz: QuizScene; code: string | null; untried: boolean }
interface CodeNewsScene { round: number; count: number; added: string; refused: Array<string>; slips: Array<string> }
interface ColumnScene { value: number; bit: number; carries: boolean }
interface CommonestMistakeScene { label: string; count: string }
interface CompanyScene { number: number; stage: string; mates: Array<MateScene> }
interface ConfirmationScene { words: string; detail: string; yes: string; no: string }
interface CourseMapScene { learner: LearnerScene; carryOn: LessonScene | null; tracks: Array<TrackScene>; extras: Array<LessonScene>; places: Array<PlaceScene>; morePlaces: Array<PlaceScene>; habits: Array<HabitScene> }
interface DayScene { date: string; isToday: boolean; result: string | null; run: string | null }
interface DealNumbersScene { deal: number; isCorrection: boolean; players: Array<PlayerNumbersScene>; miscount: string | null; isWhole: boolean; waiting: string | null }
interface DealOfTheDayScene { stage: string; standings: Array<[string, number]>; length: number | null; isOver: boolean; dealIsOver: boolean; coaching: string; play: PlayScene | null; review: ReviewScene | null; pace: string; panel: SheetPanelScene | HabitsPanelScene | NewMatchPanelScene | FilesPanelScene | null; step: StepScene | null; news: string; warning: string | null; fits: boolean; share: ShareScene | null; day: DayScene }
interface DealRecallScene { step: "cards" | "discards" | "tricks"; hasHand: boolean; hasBid: boolean; isBlank: boolean; entry: HandEntryScene; discards: DiscardsScene | null; sheet: TrickSheetScene | null; answer: CoachAnswerScene | null; review: ReviewScene | null; leftOut: string | null; text: string; totals: Array<number> | null; dealsLeft: number; earlier: Array<KeptDealScene>; news: string; hasOtherVersion: boolean; share: ShareScene | null; warning: string | null }
interface DealResultScene { words: string; scoring: ScoreScene; expert: string | null; review: string | null; hasMistakes: boolean }
interface DeathMatchScene { circle: CircleScene; title: string; task: string; news: Array<NewsScene>; fingers: CircleFingersScene | null; yours: YourHandScene | null; phase: "fan" | "signal" | "count" | "decode" | "arrows" | "over"; caller: boolean; waiting: boolean; marksFirst: boolean; marked: boolean; beat: number | null; verdict: VerdictScene | null; hint: string; hintsLeft: number | null; replay: GameReplayScene | null; won: boolean; signalsRead: number; odds: OddsScene | null; scorecard: ScorecardScene | null }
interface DeathMatchTableScene { circle: CircleScene; title: string; task: string; news: Array<NewsScene>; fingers: CircleFingersScene | null; yours: YourHandScene | null; phase: "fan" | "signal" | "count" | "decode" | "arrows" | "over"; caller: boolean; waiting: boolean; marksFirst: boolean; marked: boolean; beat: number | null; verdict: VerdictScene | null; hint: string; hintsLeft: number | null; replay: GameReplayScene | null; won: boolean; signalsRead: number; odds: OddsScene | null; scorecard: ScorecardScene | null; settings: GameSettingsScene; best: number | null; fits: boolean; canShare: boolean; notice: string; setAside: Array<SetAsideScene>; share: ShareScene | null }
interface DecisionScene { title: string; move: string; grade: string; cost: string | null; chance: string; isMistake: boolean; mended: boolean }
interface DiagramRowScene { suit: SuitScene; ranks: Array<string> }
interface DiscardsScene { table: TableScene; picked: PickedScene }
interface EarlierPlayScene { label: string; seat: number; code: string }
interface EndingScene { bid: number; won: Array<number>; played: Array<EarlierPlayScene>; pack: Array<[string, string]> }
interface EveningScene { title: string; words: string; trump: TrumpScene | null; gains: Array<string> | null; leaders: Array<number>; needs: Array<string>; length: number; undo: string | null; numbers: DealNumbersScene | null; sheet: SheetScene }
interface EveningSetupScene { form: NewMatchForm; longestName: number; maxBytes: number; record: string | null; past: Array<PastEveningScene> }
interface ExploringCircleScene { circle: CircleScene; fingers: CircleFingersScene; words: string }
interface ExploringFingersScene { board: BoardScene; ripple: RippleScene | null; story: string | null }
interface FiguresScene { verdict: string; change: "better" | "worse" | "unclear" | null; tiles: Array<TileScene>; techniques: Array<TechniqueLossScene>; ratingGraph: PictureScene | null; smallPrint: string }
interface FilesPanelScene { name: "files"; canDownload: boolean; inPlay: boolean; lastDeal: number; maxBytes: number; files: Array<string>; unfinished: Array<SavedMatchScene>; finished: Array<SavedMatchScene> }
interface FingerScene { name: string; raised: boolean; value: string | null; art: string; outline: string; transform: string }
interface FingerSignalsScene { quiz: QuizScene | null; task: FingerTaskScene | null; explore: ExploringFingersScene | null; menu: boolean; drill: string | null; level: number | null; hands: number }
interface FingerTaskScene { board: BoardScene; typed: boolean; ways: FingerWaysScene | null }
interface FingerWaysScene { value: number; counts: Array<number> }
interface FinishedMatchScene { key: string; day: string; words: string }
interface FriendsGameScene { match: MatchScene; sheet: SheetPanelScene; waiting: boolean; reviewing: boolean }
interface GameHelpScene { level: number; memoryAid: boolean; odds: boolean }
interface GameReplayScene { step: number; last: number }
interface GameSettingsScene { level: number; memoryAid: boolean; odds: boolean; players: number; opponents: string | null; choices: Array<string>; games: number }
interface GameTableScene { circle: CircleScene; title: string; task: string; news: Array<NewsScene>; fingers: CircleFingersScene | null; yours: YourHandScene | null }
interface GraphScene { size: string; picture: PictureScene; dots: Array<[number, number]> }
interface GuestRoomScene { you: YouScene | null; shutOut: "unknown" | "removed" | "elsewhere" | "refused" | null; claim: string | null; longestName: number; paused: boolean; gamesAreOn: boolean; company: CompanyScene | null; timer: TimerScene | null }
interface GuestStageScene { deathMatch: ClassGameScene | null; sphinx: FriendsGameScene | null; sitting: SittingScene | null }
interface HabitCostScene { label: string; advice: string; points: string; times: number; lesson: string; link: string }
interface HabitScene { label: string; cost: string; advice: string; practice: string; notebook: string }
interface HabitsPanelScene { name: "habits"; deals: number; habits: Array<HabitCostScene> }
interface HandEntryScene { piles: Array<PileScene>; suits: Array<SuitRowScene>; trump: string; leader: number; ending: boolean; voids: Array<Array<string>>; canBringBack: boolean }
interface HandInScene { code: string; text: string; qr: PictureScene }
interface HandsScene { width: number; height: number; label: string; mirrored: boolean; gloves: string; fingers: Array<FingerScene> }
interface HeldUpScene { svg: string; count: number }
interface HostRoomScene { locked: boolean; paused: boolean; hidesNames: boolean; canSeat: boolean; claims: Array<ClaimScene>; timer: number; level: number; shown: number | null; longestName: number; guests: Array<RollScene>; tables: Array<HostedTableScene>; mistake: CommonestMistakeScene | null; work: SentWorkScene | null; openedOn: string | null; trouble: string | null }
interface HostStageScene { invitation: InvitationScene; otherAddresses: Array<[string, string]>; reach: "network" | "offline" | "this computer"; folder: string; report: ReportScene | null; papers: Array<[string, string]>; desk: WorkDeskScene | null }
interface HostedTableScene { number: number; game: "Death Match" | "Sphinx"; stage: string; step: number; waiting: boolean; over: boolean; keepsOut: boolean }
interface ImprovementScene { figures: FiguresScene; graph: LossGraphScene; matches: Array<FinishedMatchScene>; matchCount: number; opened: string | null; sheet: SheetPanelScene | null; review: ReviewScene | null }
interface InvitationScene { address: string; code: string; link: string; qr: PictureScene }
interface JudgementScene { title: string; isMistake: boolean; note: CoachNoteScene }
interface KeptDealScene { key: string; words: string }
interface LaidCardScene { card: string; value: number | null }
interface LastTrickScene { plays: Array<NamedCardScene>; winning: string | null }
interface LeaderScene { name: string; points: number }
interface LearnerScene { id: string; name: string; others: Array<OtherLearnerScene>; news: string; question: ConfirmationScene | null; warning: string | null; damage: Array<string>; longestName: number; maxBytes: number }
interface LessonScene { name: string; number: string; title: string; notebook: string; minutes: number; needsCode: boolean; isOptional: boolean; state: "new" | "begun" | "done"; done: number; total: number | null; isNext: boolean }
interface LessonSlidesScene { label: string; prompt: string; revealed: boolean; answer: string | null; board: BoardScene | null; task: CircleTaskScene | null; mat: MatScene | null; picture: [string, string] | null; steps: Array<string> | null; points: Array<string>; options: Array<SlideOptionScene>; mistakes: Array<[string, string]>; title: string; parts: Array<string>; part: string; number: number; count: number }
interface LikelyBidScene { bid: number; chance: number; words: string }
interface LineSeatScene { name: string; played: string; wins: boolean; isPlayedTelling: boolean; tally: string; suits: Array<string>; isTelling: boolean }
interface LineTrickScene { seats: Array<LineSeatScene>; words: string; turningPoint: string | null }
interface LossGraphScene { part: string; picture: PictureScene | null; words: string; idea: string | null; technique: TechniqueScene | null }
interface MatCellScene { look: "bit" | "digit" | "card" | "carry" | "counters" | "flag" | "blank"; value: number; name: string; slot: number | null; face: string | null; mark: "carried" | "line" | "pointed" | "unset" | null }
interface MatHandsScene { hands: HandsScene; slots: Array<number | null> }
interface MatPictureScene { uri: string; alt: string }
interface MatRowScene { cells: Array<MatCellScene>; label: string; note: string; ruled: boolean }
interface MatScene { rows: Array<MatRowScene>; headings: Array<string>; gap: number; under: Array<[number, string]>; caption: string; legend: Array<[string, string]>; hands: MatHandsScene | null; cards: Array<string | null>; picture: MatPictureScene | null }
interface MatchChanceScene { name: string; chance: number; words: string }
interface MatchScene { stage: string; standings: Array<[string, number]>; length: number | null; isOver: boolean; dealIsOver: boolean; coaching: string; play: PlayScene | null; review: ReviewScene | null }
interface MateScene { seat: number; name: string; tag: NameTagScene; points: number; state: "thinking" | "ready" | "away" | null }
interface MistakeTallyScene { label: string; count: number; times: number; names: Array<string> }
interface NameTagScene { start: string; end: string }
interface NamedCardScene { card: string; name: string }
interface NewMatchForm { players: Array<string>; dealer: number; deals: number }
interface NewMatchPanelScene { name: "new"; roster: Array<OpponentScene>; opponents: Array<string>; deals: number }
interface NewsScene { seat: number | null; words: string }
interface OddsFeedScene { topics: Array<[string, string]>; topic: string; solved: number; total: number; secondGo: boolean }
interface OddsPlayScene { quiz: QuizScene; task: "card" | "bid" | "pick" | "read"; table: TableScene; picked: string[]; sum: PickedScene | null; right: string[]; wrong: string[]; bidsTried: Array<number>; unseen: UnseenScene | null; tricks: Array<TrickToldScene>; label: string; worths: Array<WorthScene>; smallPrint: string; technique: TechniqueScene | null; canShow: boolean; canShare: boolean; lines: TwoLinesScene | null }
interface OddsScene { chance: string; share: number; count: string; hand: Array<string | null>; lost: string; unseenWords: string; unseen: Array<UnseenSuitScene>; routes: Array<RouteScene>; notes: Array<string> }
interface OpponentScene { name: string; about: string; face: string | null }
interface OptionScene { move: string; bid: number; chance: number; words: string; points: string; match: string | null; grade: string }
interface OtherLearnerScene { id: string; name: string }
interface OwnHandScene { entry: HandEntryScene; goal: number | string }
interface OwnSetScene { text: string; badLine: number | null; maxBytes: number }
interface PaperScene { quiz: QuizScene | null; task: TaskScene | null; warning: ConfirmationScene | null; card: ResultCardScene | null; stage: "name" | "question" | "card"; cover: [string, string] | null; name: string; longest: number; question: ConfirmationScene | null; sittings: number; handIn: HandInScene | null }
interface ParityTrickScene { performance: PerformanceScene | null; quiz: QuizScene | null; task: TaskScene | null }
interface PastEveningScene { key: string; when: string; totals: string; isOver: boolean }
interface PastMistakeScene { step: number; words: string }
interface PerformanceScene { mat: MatScene; patter: string; onward: string }
interface PickedScene { cards: string[]; sum: string; bid: number | null }
interface PileScene { key: string; label: string; text: string; codes: Array<string>; wanted: number | null; problem: string }
interface PlaceScene { notebook: string; title: string; about: string; isDone: boolean; icon: PictureScene }
interface PlanScene { title: string; words: string; change: string | null; odds: string }
interface PlayScene { table: TableScene; yourTurn: boolean; prompt: string | null; waitingFor: string | null; picked: PickedScene | null; canTakeBack: boolean | null; advice: AdviceScene | null; firstWords: string | null; readsBids: boolean; readings: Array<ReadingScene>; talk: Array<TalkSectionScene>; matchChances: Array<MatchChanceScene>; chancesFollowPlay: boolean; result: DealResultScene | null }
interface PlaybackScene { title: string; discards: string; step: number; steps: number; wrong: Array<string>; next: Array<string>; ends: Array<number> }
interface PlayedCardScene { card: string; place: number }
interface PlayedLineScene { move: string; isBetter: boolean; isMade: boolean; result: string; tricks: Array<LineTrickScene> }
interface PlayerNumbersScene { name: string; bid: number | null; won: number | null; left: number | null; score: string | null }
interface PrintablesScene { sheets: Array<SheetChoiceScene>; chosen: string; title: string; about: string; seed: number | null; level: number | null; answers: boolean | null; html: string; prints: number }
interface ProjectedRoomScene { count: number; names: Array<string>; leaders: Array<LeaderScene>; work: SentWorkScene | null; locked: boolean; paused: boolean; company: CompanyScene | null; timer: TimerScene | null }
interface ProjectedStageScene { invitation: InvitationScene; table: ProjectedTableScene | null }
interface ProjectedTableScene { circle: CircleScene; title: string; lastGame: string | null; beat: number | null }
interface ProjectorScene { label: string; prompt: string; revealed: boolean; answer: string | null; board: BoardScene | null; task: CircleTaskScene | null; mat: MatScene | null; picture: [string, string] | null; steps: Array<string> | null; points: Array<string>; options: Array<SlideOptionScene>; mistakes: Array<[string, string]>; activity: string; menu: Array<ActivityGroupScene>; way: "ask" | "steps" | "vote"; canGoBack: boolean; level: number; hands: number | null; players: number | null; ownExample: string | null; ownQuestions: string; race: RaceScene | null }
interface PupilRowScene { name: string; cells: Array<[string, string]> }
interface PuzzleFeedScene { themes: Array<[string, string]>; theme: string; levels: Array<number>; level: number; yourLevel: number; steps: [number, number]; solved: number; streak: number; secondGo: boolean }
interface PuzzleOfTheDayScene { day: DayScene; board: PuzzlePlayScene; share: ShareScene | null }
interface PuzzlePlayScene { quiz: QuizScene; stage: "claim" | "suit" | "discard" | "play" | "over"; table: TableScene; touch: "pick" | "play" | null; picked: string[]; prompt: string; unseen: UnseenScene | null; diagram: Array<DiagramRowScene> | null; tricks: Array<TrickToldScene>; review: PlaybackScene | null; label: string; mayRetry: boolean; mayAnswerAgain: boolean; isSettled: boolean }
interface PuzzleTableScene { tab: string; hasTabs: boolean; board: PuzzlePlayScene | null; trainer: PuzzleFeedScene | null; odds: OddsPlayScene | null; oddsTrainer: OddsFeedScene | null; hand: OwnHandScene | null; set: OwnSetScene | null; share: ShareScene | null }
interface QuestionScene { quiz: QuizScene; task: WordedTaskScene }
interface QuizScene { prompt: string; number: number; marks: Array<"untried" | "tried" | "seen" | "right" | "answered"> | null; right: number; guess: boolean; exam: boolean; verdict: VerdictScene | null; hints: Array<string>; hintsLeft: number; solution: string | null; warning: string | null; settled: boolean; takesAnswer: boolean; finished: boolean; unticked: number; hasNext: boolean }
interface QuizTallyScene { title: string; sat: number; skills: Array<SkillTallyScene> }
interface RaceScene { teams: Array<RaceTeamScene>; finish: number; result: string | null }
interface RaceTeamScene { name: string; face: string; steps: number; right: boolean; wins: boolean }
interface ReadingScene { name: string; likeliest: number; bids: Array<LikelyBidScene>; evidence: Array<string> }
interface ReplayScene { step: number; last: number; stage: string; move: string; remarks: Array<string>; judgement: JudgementScene | null; outlook: string | null; pastMistakes: Array<PastMistakeScene>; marks: Record<string, string>; seat: number | null; autoplay: boolean; asks: boolean; coach: boolean; readings: Array<ReadingScene>; numbered: boolean; takenOver: boolean; yourTurn: boolean; over: boolean }
interface ReportScene { problems: Array<string>; notes: Array<string>; papers: Array<QuizTallyScene>; mistakes: Array<MistakeTallyScene>; headings: Array<string>; rows: Array<PupilRowScene>; key: string }
interface ResultCardScene { name: string; title: string; score: number; outOf: number; band: "secure" | "nearly" | "revisit"; marks: Array<SkillMarkScene>; mistake: string | null }
interface RetryScene { prompt: string; criticism: string; wrong: Array<string | string[]>; hints: Array<string>; hintsLeft: number; isHintLatest: boolean; verdict: VerdictScene | null; settled: boolean; lines: TwoLinesScene | null }
interface ReviewScene { deal: number; summary: string; graphs: Array<GraphScene>; decisions: Array<DecisionScene>; at: number; faceUp: boolean | null; table: TableScene; isBid: boolean; played: string[]; picked: PickedScene; retry: RetryScene | null; advice: AdviceScene | null; othersLeft: number }
interface RingCardScene { key: number; place: [number, number]; code: string | null; signs: Array<number> | null; remembered: boolean; number: number | null; mark: "star" | "named" | "wrong" | "right" | "clash" | "new" | "set" | null; label: string }
interface RingSeatScene { name: string; tag: NameTagScene; size: number; face: string; colour: string; note: string; state: "out" | "wins" | null; hand: HeldUpScene | null; label: string }
interface RippleScene { step: number; places: Array<number> }
interface RollScene { id: string; name: string; level: number; here: boolean; table: number | null; animal: string | null; points: number | null; awaited: boolean; stuck: string | null; progress: string | null }
interface RouteScene { goal: string; needs: string; ways: string; share: number }
interface RowPickScene { canPart: boolean; inDoubt: boolean }
interface SaveProgressScene { learner: LearnerScene }
interface SavedMatchScene { key: string; words: string }
interface ScoreRowScene { name: string; discards: string[]; values: Array<number>; bid: number; tricks: number; made: boolean; bonus: number; score: number }
interface ScoreScene { rows: Array<ScoreRowScene>; makers: number; nextTrump: TrumpScene | null }
interface ScorecardScene { game: number; games: number; points: number; gained: number; over: boolean; how: string | null; lines: Array<[string, string]> }
interface ScorerScene { setup: EveningSetupScene | null; evening: EveningScene | null; forms: number; news: string; warning: string | null; share: ShareScene | null }
interface SeatScene { name: string; hand: Array<string | null>; discards: Array<string | null>; bid: number | null; revealed: boolean; note: string; face: string | null; guess: number | null; won: number | null; voids: Array<SuitScene>; toMove: boolean }
interface SeatingScene { trump: TrumpScene | null; leader: number; lead: string }
interface SentWorkScene { title: string; done: number; outOf: number }
interface SetAsideScene { words: string }
interface SetWorkScene { desk: WorkDeskScene; drafts: number; earlier: Array<[string, string]>; share: ShareScene | null; question: ConfirmationScene | null }
interface ShareScene { title: string; about: string; text: string; isCode: boolean; isLocal: boolean; qr: PictureScene | null }
interface SheetCellScene { score: number; bid: number; won: number; made: boolean; chance: string | null }
interface SheetChoiceScene { name: string; title: string }
interface SheetPanelScene { name: "sheet"; sheet: SheetScene; expert: Array<number | null> }
interface SheetRowScene { trump: SuitScene | null; cells: Array<SheetCellScene> }
interface SheetScene { names: Array<string>; rows: Array<SheetRowScene>; totals: Array<number> }
interface SignalCircleScene { quiz: QuizScene | null; task: CircleTaskScene | null; explore: ExploringCircleScene | null; free: boolean; drill: string | null }
interface SignalShownScene { seat: number; name: string; face: string; hand: string; label: string; ticked: boolean }
interface SittingScene { quiz: QuizScene | null; task: TaskScene | null; warning: ConfirmationScene | null; card: ResultCardScene | null }
interface SkillGroupScene { title: string; skills: Array<[string, string]> }
interface SkillMarkScene { skill: string; right: number; asked: number }
interface SkillTallyScene { label: string; count: number; asked: number }
interface SlideOptionScene { text: string; isRight: boolean | null; mistake: string }
interface SlideScene { label: string; prompt: string; revealed: boolean; answer: string | null; board: BoardScene | null; task: CircleTaskScene | null; mat: MatScene | null; picture: [string, string] | null; steps: Array<string> | null; points: Array<string>; options: Array<SlideOptionScene>; mistakes: Array<[string, string]> }
interface SlipScene { label: string; owed: number }
interface SlotScene { card: string | null; player: string | null; wins: boolean; fits: boolean; canCorrect: boolean }
interface SphinxTableScene { stage: string; standings: Array<[string, number]>; length: number | null; isOver: boolean; dealIsOver: boolean; coaching: string; play: PlayScene | null; review: ReviewScene | null; pace: string; panel: SheetPanelScene | HabitsPanelScene | NewMatchPanelScene | FilesPanelScene | null; step: StepScene | null; news: string; warning: string | null; fits: boolean; share: ShareScene | null }
interface SprintScene { stage: "ready" | "running" | "over"; events: Array<[string, string]>; skill: string; level: number; seconds: number; left: number; score: number; best: number; isNewBest: boolean; watch: string | null; quiz: QuizScene | null; task: TaskScene | null }
interface StepScene { words: string; label: string | null; opponents: Array<string> }
interface SuitPatternScene { suits: string; name: string; ways: number; picked: boolean }
interface SuitRowScene { suit: SuitScene; cards: Array<[string, string, string]> }
interface SuitValueScene { suit: SuitScene; value: number }
interface TableScene { seats: Array<SeatScene>; trick: Array<PlayedCardScene>; winning: string | null; trickIsOver: boolean; isGathered: boolean; lastTrick: LastTrickScene | null; legal: Array<string>; trump: TrumpScene | null }
interface TalkLineScene { kind: string; text: string }
interface TalkSectionScene { title: string; lines: Array<TalkLineScene> }
interface TappingScene { step: "cards" | "discards" | "tricks"; hasHand: boolean; hasBid: boolean; isBlank: boolean; entry: HandEntryScene; discards: DiscardsScene | null; sheet: TrickSheetScene | null }
interface TaskScene { fingers: FingerTaskScene | null; circle: CircleTaskScene | null; bits: BitTaskScene | null; worded: WordedTaskScene | null }
interface TechniqueLossScene { id: string; title: string; points: string; share: number }
interface TechniqueScene { title: string; lesson: string; link: string }
interface TileScene { title: string; figure: string | null; words: string }
interface TimerScene { left: number; length: number }
interface TrackScene { id: string; title: string; about: string; game: string; play: string; emblem: PictureScene; lessons: Array<LessonScene>; match: string | null }
interface TrickSheetScene { tricks: Array<Array<SlotScene>>; at: number; isCorrecting: boolean; prompt: string; misfit: string | null; standing: string; mine: Array<string>; unseen: Array<string>; possible: Array<string>; canAsk: boolean; putBack: string | null }
interface TrickToldScene { plays: string; winner: string }
interface TrickViewerScene { table: TableScene; quiz: QuizScene | null; topic: "legal" | "winner" | "score" | null; picked: string[]; names: Array<string>; scoring: ScoreScene | null; replay: ReplayScene | null; share: ShareScene | null }
interface TrumpScene { suit: SuitScene; two: string }
interface TwoLinesScene { setting: string; fact: string; caveat: string; firstTrick: number; turningTrick: number | null; lines: Array<PlayedLineScene> }
interface UnseenRowScene { suit: SuitScene; cards: Array<[string, string]> }
interface UnseenScene { rows: Array<UnseenRowScene>; words: string; spoken: string }
interface UnseenSuitScene { suit: SuitScene; red: boolean; ranks: Array<string> }
interface VerdictScene { correct: boolean; message: string }
interface WordedTaskScene { rows: Array<CardRowScene>; options: Array<string> | null; given: string; inLetters: boolean }
interface WorkDeskScene { draft: WorkDraftScene; groups: Array<SkillGroupScene>; longestTitle: number; problem: string | null; preview: Array<[string, string, string]> }
interface WorkDraftScene { title: string; skills: Array<string>; level: number; length: number; numbers: string; questions: string; seed: number }
interface WorkedStepScene { words: string; mat: MatScene | null }
interface WorkingScene { columns: Array<ColumnScene>; terms: Array<number>; total: number | null }
interface WorthScene { move: string; chance: number; words: string; points: string; match: string | null; isBest: boolean }
interface YouScene { name: string; key: string; seat: number | null }
interface YourHandScene { cards: Array<string | null>; set: Array<string> }
