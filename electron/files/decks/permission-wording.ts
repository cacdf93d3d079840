import { containing, startingWith, wordsOf } from './phrases'
import { isQualified, NEGATION } from './yes-or-no'

/** Where Close Call would show somebody. */
const IN_THE_ROOM = `
  big screen, on screen, on the|a screen|projector, in the deck, your|my card, a card of|for|about, be|get a card
  *bildschirm, *leinwand, beamer, *scherm, *écran, pantalla, schermo, telão, tela, ecrã, ekran*
  *skärm*, экран*, スクリーン, 画面, 屏幕, 화면`
const BEING_SHOWN = `
  be|being ~ shown|displayed|featured|published|projected|photographed|filmed, to appear, appearing
  show|showing|display|displaying|feature|publish me|you|my|your
  visibility, who can|may see, sichtbarkeit, gezeigt, angezeigt, veröffentlich*, getoond, affiché*, apparaître, aparecer, apparire, 表示, 掲載`
const SHOWING = containing(`
  ${IN_THE_ROOM}, ${BEING_SHOWN}, photo*, *foto*, your|my picture|image|face, zdjęci*, фото*
  use|using|share|sharing|put ~ your|my name|answers|responses, name|answers|responses ~ used|shared
  in the game|games
  out of the game|deck, card for me, zeigen, tonen, afficher, montrer, mostrar*, mostrare, exibir, pokaz*, visa
  показ*, 写真, 照片, 显示, 展示, 사진, 공개`)
const IS_IN_THE_ROOM = containing(IN_THE_ROOM)
const IS_BEING_SHOWN = containing(BEING_SHOWN)

const MAY_WE = `
  can|may|could we|i, is it|that ok|okay|alright|fine, are you happy|ok|okay|fine|comfortable|willing
  do you agree|allow, dürfen|können wir, mogen we|wij, pouvons nous, peut on, acceptez, autorisez
  podemos, aceptas, autorizas, autoriza, possiamo, możemy, får vi, можно, よろしい, もいい, 可以`
const CONSENT = `
  consent*, permission, gdpr, photo|media release, *einwilligung*, *einverständnis*, zustimmung
  *erlaubnis, dsgvo, *toestemming, *autorisation, droit à l'image, rgpd, autorización, permiso
  consenso, autorizzazione, liberatoria, autorização, zgod*, samtycke, согласи*, 同意, 許可, 동의`
const PERMISSION = containing(`
  ${MAY_WE}, ${CONSENT}, agree, allow, happy, ok, okay, comfortable, willing, you can|may show|use
  can|may your|my ~ be, einverstanden, darf, dürfen, akkoord, j'accepte, j'autorise, d'accord
  acepto, autorizo, acconsent*, autorizz*, aceit*, zgadza*, соглас*`)
const ASKS_OUTRIGHT = containing(`${MAY_WE}, ${CONSENT}`)
const IS_CONSENT = containing(CONSENT)
const WISH = containing('want, wish, would ~ like, tick, check, möchte*, souhait*, quier*')
const SHOW_ME = startingWith('show|display|put|use me|my, please show|display|put|use me|my')

const KEEP_ME_OUT = containing(`
  do not want|wish|consent|agree, don't want|wish|consent|agree, would not like, rather|prefer not
  not|don't show|display|put|use|include|feature me|my, hide me|my, keep|leave me|my ~ off|out
  no photo|photos of me, no photo|photos please, no card for me
  to opt out, möchte*|will|willst|wollen ~ nicht, nicht ~ möchte*|willst|wollen, bitte nicht zeigen
  wil|wilt ~ niet, niet ~ wil|wilt, ne veux|voulez|souhaite|souhaitez pas
  no quiero|quieres|quiere|deseo|deseas|desea|autorizo, non voglio|vuoi|desidero|desideri|autorizzo
  não quero|quer|quiser|autorizo, nie chcę|chcesz, не хочу|хотите`)
/** With one of these, a yes or a tick could mean either. */
const TWIST = containing(`
  mind, object*, problem*, concern*, untick*, uncheck*, blank, empty, otherwise, unless, opt out
  hide, hidden, private, anonym*, stört, dagegen, *widerspr*, leer, bezwaar, dérange, *oppos*, vide
  importa, molesta, opon*, dispiace`)

const NEWSLETTER = containing(`
  *newsletter*, mailing list, marketing, *subscribe*, updates, offers, promotion*, keep in touch
  future|upcoming|other events, contact|email|text you|me, be|being contacted, *nieuwsbrief
  infolettre, lettre d'information, boletín, boletim, novedades, nyhetsbrev*, рассылк*, メルマガ`)
const TERMS = containing(`
  terms, conditions, privacy, code of conduct, rules, waiver, agb, *bedingungen, datenschutz*
  *voorwaarden, règlement, confidentialité, términos, privacidad, termini, termos, regulamin*`)
const BOX = containing('tick, check here|this|if, checkbox, *kreuze*, coche*, marca|marque ~ si')
const OPEN_QUESTION = containing('what, where, why, anything else, comment*, remarks, notes')

/**
 * What a heading asks. `unsure` is about being shown, in words that leave it open what a yes means.
 * `terms` is any other agreement.
 */
export type Asking = 'consent' | 'opt-out' | 'unsure' | 'newsletter' | 'terms'

export function askingOf(heading: string): Asking | null {
  const words = wordsOf(heading)
  const isShowing = SHOWING.test(words)
  if (NEWSLETTER.test(words) && !IS_IN_THE_ROOM.test(words)) {
    return isShowing ? 'unsure' : 'newsletter'
  }
  if (!isShowing) {
    const isBare = IS_CONSENT.test(words) && words.split(' ').length <= 2 && !TERMS.test(words)
    if (isBare) return NEGATION.test(words) || TWIST.test(words) ? 'unsure' : 'consent'
    return TERMS.test(words) || IS_CONSENT.test(words) ? 'terms' : null
  }

  // Taking a yes for a no would show just those who refused, so only plain wording is trusted.
  const sentences = heading.split(/[.?!;()\n？。]/).map(wordsOf)
  if (KEEP_ME_OUT.test(words)) {
    const rest = words.replace(KEEP_ME_OUT, '')
    const isPlain = ![PERMISSION, NEGATION, TWIST].some((list) => list.test(rest))
    const first = sentences.find((sentence) => SHOWING.test(sentence)) ?? ''
    return isPlain && KEEP_ME_OUT.test(first) ? 'opt-out' : 'unsure'
  }
  const asking = sentences.filter((sentence) => PERMISSION.test(sentence) || isWish(sentence))
  const isNegated = sentences.some(
    (sentence) => NEGATION.test(sentence) && (asking.includes(sentence) || BOX.test(sentence)),
  )
  return asking.length > 0 && !isNegated && !TWIST.test(words) ? 'consent' : 'unsure'
}

function isWish(words: string): boolean {
  return SHOW_ME.test(words) || (WISH.test(words) && IS_BEING_SHOWN.test(words))
}

/** "May we show you?", rather than "A fact that you are happy to have shown". */
export function asksOutright(heading: string): boolean {
  return ASKS_OUTRIGHT.test(wordsOf(heading))
}

/** Rather than a photo of something else. */
export function mentionsBeingShown(heading: string): boolean {
  const words = wordsOf(heading)
  return IS_IN_THE_ROOM.test(words) || IS_BEING_SHOWN.test(words)
}

export function mentionsBox(heading: string): boolean {
  return BOX.test(wordsOf(heading))
}

/** So that a lone answer is somebody's own words, and not a box's. */
export function invitesWriting(heading: string): boolean {
  return OPEN_QUESTION.test(wordsOf(heading))
}

export function mentionsNewsletter(answer: string): boolean {
  return NEWSLETTER.test(wordsOf(answer))
}

/** "Please don't put me on the big screen", under whatever heading. */
export function refusesShowing(answer: string): boolean {
  const clauses = answer
    .slice(0, 2000)
    .split(/[.;!]|,(?! da)/)
    .map(wordsOf)
  return clauses.some(
    (words) => KEEP_ME_OUT.test(words) && SHOWING.test(words.replace(NOT_ABOUT_A_CARD, '')),
  )
}

const NOT_ABOUT_A_CARD = containing('show my age|feelings|emotions|hand|cards')

/** Those of the boxes that an answer ticked which say that its writer may be shown. */
export function grantsIn(answer: string): string[] {
  const boxes = answer.split(/;|, (?=\p{Lu})/u).filter((box) => !isQualified(box))
  return boxes
    .map(wordsOf)
    .filter((words) => IS_IN_THE_ROOM.test(words) || IS_BEING_SHOWN.test(words) || isOwn(words))
    .filter((words) => (PERMISSION.test(words) || isWish(words)) && !TWIST.test(words))
}

const MY_PHOTO = containing('my photo|picture|name|answers, mein foto, ma photo, mi foto')
const isOwn = (words: string): boolean => MY_PHOTO.test(words)
