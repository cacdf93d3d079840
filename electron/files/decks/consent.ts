import { nameKey } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import { quoted, sampleOf, textAt, type Row } from '../sheets/grid'
import type { Table } from '../sheets/header'
import {
  askingOf,
  asksOutright,
  grantsIn,
  invitesWriting,
  mentionsBeingShown,
  mentionsBox,
  mentionsNewsletter,
  refusesShowing,
} from './permission-wording'
import { isQualified, Replies } from './yes-or-no'

/** A `yes or no` may be permission or a fact, which only the host can say. */
export type Agreement = 'consent' | 'opt-out' | 'yes or no' | 'newsletter' | 'terms'

export function repliesIn({ rows }: Table, column: number): Replies {
  const answers = sampleOf(rows, column).map(String)
  return new Replies(answers, rows.filter((row) => textAt(row, column) === '').length)
}

/** What people agreed to in a column, by its heading and its answers. Null if it has other answers. */
export function agreementIn(heading: string, replies: Replies): Agreement | null {
  const { answers, share, hasBlanks } = replies
  const asking = askingOf(heading)
  const most = (test: (answer: string) => boolean): boolean =>
    answers.filter(test).length > answers.length / 2
  const isBox =
    (hasBlanks && replies.repeatsOnePhrase) ||
    (answers.length > 0 && mentionsBox(heading) && new Set(answers).size === 1) ||
    most((answer) => nameKey(answer) === nameKey(heading))
  const mayBeAChoice = replies.mayBeAChoice && (answers.length > 1 || !invitesWriting(heading))
  const isClosed = share > 0.5 || isBox || mayBeAChoice || (share === 0.5 && answers.length > 2)

  if (asking === 'opt-out') return 'opt-out'
  const grants = answers.some((answer) => grantsIn(answer).length > 0)
  if (asking === 'consent') {
    if (share >= 1 / 3 || isBox || grants || replies.repeatsOnePhrase) return 'consent'
    const isOpen = share > 0 || isClosed || answers.length === 0 || asksOutright(heading)
    return isOpen ? 'yes or no' : null
  }
  const isAboutShowing = (answer: string): boolean =>
    grantsIn(answer).length > 0 || refusesShowing(answer) || mentionsNewsletter(answer)
  // One "Happy to be shown!" among the comments does not make the others' silence a no.
  if (grants && most(isAboutShowing)) return hasRepeats(answers) ? 'consent' : 'yes or no'
  if (asking === 'unsure') {
    const isChoice = mentionsBeingShown(heading) && new Set(answers).size < answers.length
    return share > 0 || isClosed || isChoice ? 'yes or no' : null
  }
  if (asking === 'newsletter' && (isClosed || replies.repeatsOnePhrase)) return 'newsletter'
  if (answers.length > 0 && answers.every(refusesShowing)) return 'opt-out'
  if (asking === 'terms' && replies.repeatsOnePhrase && !hasBlanks) return 'terms'
  if (!isClosed) return null
  if (most(mentionsNewsletter)) return 'newsletter'
  const isAgreedByAll = !hasBlanks && answers.every((answer) => replies.isClearYes(answer))
  return asking === 'terms' && isAgreedByAll ? 'terms' : 'yes or no'
}

function hasRepeats(answers: string[]): boolean {
  const grants = answers.flatMap(grantsIn)
  return new Set(grants).size < grants.length
}

export interface Objection {
  /** To follow a name: "answered “No” to “May we show you?”". */
  text: string
  /** False if they only failed to give a clear yes. */
  isRefusal: boolean
}

interface Question {
  column: number
  heading: string
  replies: Replies
  /** Where there is a box for the photo and one for the answers, a card needs both. */
  boxes: string[]
}

/** Who may be shown: those who gave a clear yes wherever it was asked, and objected nowhere. */
export class Consent {
  private readonly asked: Question[]
  private readonly optOuts: Question[]

  /** Without `readsRemarks`, what is written in other columns is passed over. */
  constructor(
    table: Table,
    roles: readonly ColumnRole[],
    private readonly readsRemarks: boolean,
  ) {
    const questions = (role: ColumnRole): Question[] =>
      table.headers.flatMap((heading, column) => {
        if (roles[column] !== role) return []
        const replies = repliesIn(table, column)
        const together = replies.answers.map(grantsIn).filter((ticked) => ticked.length > 1)
        return [{ column, heading, replies, boxes: [...new Set(together.flat())] }]
      })
    this.asked = questions('consent')
    this.optOuts = questions('opt-out')
  }

  /** `rows` are one person's, the latest first. A box left empty the second time is not a yes. */
  objectionIn(rows: Row[]): Objection | undefined {
    const [latest] = rows
    if (!latest) return undefined
    const lastSaid = (column: number): string =>
      rows.map((row) => textAt(row, column)).find(Boolean) ?? ''
    const objections = [
      ...this.asked.map((question) => withheld(question, textAt(latest, question.column))),
      ...this.optOuts.map((question) => optedOut(question, lastSaid(question.column))),
      this.readsRemarks ? rows.map(remarked).find(Boolean) : undefined,
    ]
    return objections.find((objection) => objection?.isRefusal) ?? objections.find(Boolean)
  }
}

function withheld(question: Question, answer: string): Objection | undefined {
  if (answer === '') return leftBlank(question)
  if (isGranted(question, answer)) return undefined
  const isRefusal = question.replies.isRefusal(answer) || refusesShowing(answer)
  const doubt = isRefusal ? '' : ', which is not a clear yes'
  return { text: answered(question, answer) + doubt, isRefusal }
}

function isGranted({ heading, replies, boxes }: Question, answer: string): boolean {
  const grants = grantsIn(answer)
  if (grants.length > 0 && answer.split(';').every((box) => !isQualified(box))) {
    return boxes.every((box) => grants.includes(box))
  }
  if (nameKey(answer) === nameKey(heading)) return true
  if (mentionsNewsletter(answer)) return false
  return replies.isClearYes(answer) || replies.isTheOtherChoice(answer)
}

function optedOut(question: Question, answer: string): Objection | undefined {
  const { heading, replies } = question
  if (answer === '') {
    const wantsAnswer = heading.includes('?') && replies.answers.some((a) => replies.isPlainNo(a))
    return wantsAnswer ? leftBlank(question) : undefined
  }
  const isWilling = grantsIn(answer).length > 0 && !isQualified(answer)
  if (isWilling || replies.isPlainNo(answer)) return undefined
  return { text: answered(question, answer), isRefusal: true }
}

function remarked({ cells }: Row): Objection | undefined {
  const remark = cells.map(String).find(refusesShowing)
  return remark === undefined
    ? undefined
    : { text: 'wrote asking not to be shown', isRefusal: true }
}

function leftBlank({ heading }: Question): Objection {
  return { text: `left ${quoted(heading)} blank`, isRefusal: false }
}

function answered({ heading }: Question, answer: string): string {
  return `answered ${quoted(answer)} to ${quoted(heading)}`
}
