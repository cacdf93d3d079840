import { containing, exactly, isUnspaced, startingWith, wordsOf } from './phrases'

const YES = `
  yes, y, yeah, yep, yup, sure, ok, okay, fine, that's|it's fine|ok|okay, of course, absolutely
  definitely, certainly, go ahead, go for it, please do, agree, agreed, accept, accepted
  granted, true, checked, ticked
  ja, gern, gerne, klar, natürlich, einverstanden, wahr, akkoord, prima, waar
  oui, d'accord, bien sûr, vrai, sí, claro, vale, de acuerdo, por supuesto, verdadero
  certo, va bene, vero, sim, verdadeiro, tak, ano, da, igen, kyllä, jah, taip, evet, ya, iya, oo
  ndiyo, ydw, có, да, так, ναι, כן, نعم, بله, हाँ, हां, ใช่, はい, 是, 是的, 好, 可, 可以, 네, 예`
/** "I do mind" and "Include my name" are not. */
const YES_ALONE = 'i do, i am, include, allow, public, opt in'
/** These are a yes though the sentence goes on. */
const AGREES = `
  yes, i agree|accept|consent|confirm|understand|allow, i give ~ permission|consent, i have read
  i am happy, i'm happy, happy to, ich stimme ~ zu, ich bin ~ einverstanden, ich willige
  j'accepte, j'autorise, je suis d'accord, acepto, autorizo, estoy de acuerdo, accetto, acconsento
  autorizzo, aceito, concordo, ik ga akkoord, zgadzam się, wyrażam zgodę, согласен, согласна
  同意, 同意します, 同意する, 동의, 동의합니다`
const NO = `
  no, n, nope, nah, no thanks, no thank you, false, unchecked, unticked, declined, disagree
  nein, nein danke, falsch, nee, onwaar, non, non merci, faux, no gracias, falso, não, nie, ne, nej
  nei, nem, nu, ei, hayır, tidak, hapana, không, нет, не, ні, όχι, לא, لا, नहीं, ไม่, ไม่ใช่
  いいえ, ng, 否, 不, 不可, 不是, 不可以, 不同意, 同意しません, 同意しない, 아니요, 아니오`
const DECLINES = `
  rather|prefer not, i'd|i ~ rather|prefer not, i do not agree|consent, i don't agree|consent
  no way, not this time, count me out, en halua|suostu, i am not, exclude, private, opt out, deny, denied
  i disagree|decline, please don't, please do not, lieber nicht, liever niet, prefiero que no`
const MAYBE = 'maybe, perhaps, not sure, vielleicht, misschien, peut être, quizás, tal vez, talvez'

const SAYS_YES = startingWith(`${YES}, ${AGREES}`)
const IS_YES = exactly(`${YES}, ${YES_ALONE}`)
const IS_NO = exactly(NO)
const IS_A_REPLY = exactly(`${YES}, ${YES_ALONE}, ${NO}, ${MAYBE}`)
const OPENS_A_REPLY = startingWith(`${AGREES}, ${DECLINES}`)
const OPENS_WITH_NO = startingWith(`${NO}, ${DECLINES}`)

/** A yes that is made of negative words. */
const NO_PROBLEM = containing(`
  no problem|worries|objection|objections, not a problem, i don't mind, why not, kein problem
  pas de problème|souci, sin|sem problema, no hay problema, nessun problema, geen probleem`)
export const NEGATION = containing(`
  no, not, never, don't, doesn't, won't, can't, cannot, wouldn't, shouldn't, without, refus*
  declin*, disagree, withdraw*, withh*, nein, nicht, kein*, ohne, niet, geen, zonder, ne, pas, non
  sans, sin, senza, não, sem, nie, bez, inte, ikke, ei, не, нет, без, δεν
  ない, ません, 不, 否, 않, 아니, 비동의, 미동의`)
const CONDITION = containing(`
  but, only, just, except, if, unless, provided, as long as, though, although, however, ask, depends
  skip, omit, exclude, hide, blur, minus, leave ~ out|off, apart from, other than, for answers|name
  ${MAYBE}, probably, think, guess, suppose, anonym*, aber, nur, außer, wenn, maar, alleen, behalve
  mais, seulement, uniquement, sauf, pero, solo, excepto, ma, tranne, mas, apenas, só se, ale, tylko
  men, bara, но, только, だけ, のみ, 但, 只`)

const TICK = /[✓✔✅☑☒👍○◯〇]/gu
const CROSS = /[✗✘×❌☐👎]/gu

/** In plain words, with a tick as "yes" and a cross as "no". */
function replyWords(answer: string): string {
  return wordsOf(answer.replace(TICK, ' yes ').replace(CROSS, ' no ')).replace(NO_PROBLEM, 'yes')
}

/** Whether it takes something back, or sets a condition. */
export function isQualified(answer: string): boolean {
  const words = replyWords(answer)
  return NEGATION.test(words) || CONDITION.test(words) || answer.includes('?')
}

/** Many languages say no with a syllable: "Nesouhlasím" to "Souhlasím", "Onaylamıyorum" to "Onaylıyorum". */
function negatedFormIn(choices: string[]): string | undefined {
  if (choices.length !== 2) return undefined
  const [plain = '', longer = ''] = choices.toSorted((a, b) => a.length - b.length)
  const added = longer.length - plain.length
  if (plain.length < 6 || added < 2 || added > 3 || /\d/.test(longer)) return undefined
  const without = (at: number): string => longer.slice(0, at) + longer.slice(at + added)
  return Array.from(plain, (_, at) => without(at)).includes(plain) ? longer : undefined
}

/** The answers under one heading. What a letter or a number means depends on the others. */
export class Replies {
  private readonly distinct: Set<string>
  private readonly negatedForm: string | undefined
  private readonly unrefused: string[]

  /** `answers` leaves out the blanks. */
  constructor(
    readonly answers: string[],
    private readonly blanks: number,
  ) {
    this.distinct = new Set(answers.map(replyWords))
    this.negatedForm = negatedFormIn([...this.distinct])
    this.unrefused = answers.filter((answer) => !this.isRefusal(answer))
  }

  get hasBlanks(): boolean {
    return this.blanks > 0
  }

  isClearYes(answer: string): boolean {
    const words = replyWords(answer)
    return (
      (IS_YES.test(words) || SAYS_YES.test(words) || this.isMark(words)) && !isQualified(answer)
    )
  }

  /** Nothing but the word. */
  isPlainNo(answer: string): boolean {
    const words = replyWords(answer)
    return IS_NO.test(words) || words === '0'
  }

  isRefusal(answer: string): boolean {
    const words = replyWords(answer)
    return this.isPlainNo(answer) || OPENS_WITH_NO.test(words) || words === this.negatedForm
  }

  /** How many of the answers, from 0 to 1, are a yes, a no or a maybe, whatever they go on to say. */
  get share(): number {
    const isCoded = [...this.distinct].every((words) => words === '0' || words === '1')
    const replies = this.answers.filter((answer) => {
      const words = replyWords(answer)
      if (words === '0' || words === '1') return isCoded && this.varies
      const opening = replyWords(answer.split(/[,.;:!(、，。]| [-–] /)[0] ?? '')
      return IS_A_REPLY.test(opening) || OPENS_A_REPLY.test(words) || this.isMark(words)
    })
    return replies.length / Math.max(1, this.answers.length)
  }

  /** A form writes a box's own words for whoever ticked it, and nothing for the rest. */
  get repeatsOnePhrase(): boolean {
    const [words = ''] = this.distinct
    const isPhrase = words.includes(' ') || (isUnspaced(words) && words.length > 5)
    return this.distinct.size === 1 && this.answers.length > 1 && isPhrase
  }

  /** By its shape, in any language: a box that only some ticked, or a choice and its refusal. */
  get mayBeAChoice(): boolean {
    const { distinct, answers, unrefused } = this
    if (answers.length + this.blanks < 3) return false
    if (distinct.size === 2) return unrefused.length < answers.length
    const [words = ''] = distinct
    const isTelling = answers.length > 1 || words.length > 5 || isUnspaced(words)
    return distinct.size === 1 && this.hasBlanks && isTelling && /\p{L}/u.test(words)
  }

  /** "Count me in", where the only other answers are refusals. */
  isTheOtherChoice(answer: string): boolean {
    const rest = this.unrefused
    const isAChoice = rest.length < this.answers.length || this.repeatsOnePhrase || this.hasBlanks
    const isOnly = rest.length > 1 && rest.every((each) => each === answer)
    return isAChoice && isOnly && /\p{L}{2}/u.test(answer) && !isQualified(answer)
  }

  private get varies(): boolean {
    return this.hasBlanks || this.distinct.size > 1
  }

  /** An X beside ticks is a cross, an S with no N is a size, and a 1 beside a 2 is a number. */
  private isMark(words: string): boolean {
    if (!/^[x1jso]$/.test(words)) return false
    const others = [...this.distinct].filter((other) => other !== words)
    if (words === 'x') return !others.some((other) => IS_YES.test(other) || other === 'o')
    if (words === '1') return others.every((other) => !/^[1-9]/.test(other))
    return others.includes('n') && others.length === 1
  }
}
