import { containing, exactly, wordsOf } from './phrases'

/** As the preview names them. */
export const PRIVATE_TOPICS = [
  'health or diet',
  'access needs',
  'beliefs or identity',
  'contact details',
] as const

export type PrivateTopic = (typeof PRIVATE_TOPICS)[number]

/** Private wherever it is written, in a heading or in an answer. */
const AILMENT = `
  *allerg*, *alerg*, *intoleran*, *intolleran*, *unverträglich*, anaphyla*, epipen, coeliac, celiac
  diabetic, epileptic, asthmatic, pregnant, wheelchair, rollstuhl*, rolstoel*, fauteuil roulant
  silla de ruedas, sedia a rotelle, cadeira de rodas, hard of hearing, step free, need|needs a ramp
  no stairs, pyörätuol*, tekerlekli sandalye*, uczul*, аллерг*, алерг*
  αλλεργ*, alerji*, حساسية, אלרג*, アレルギー, 車椅子, 车椅, 轮椅, 过敏, 過敏, 알레르기, 휠체어`
const IS_AILMENT = containing(AILMENT)

const HEADINGS: Record<PrivateTopic, RegExp> = {
  'access needs': containing(`
    access, *accessib*, *accesib*, acessib*, disab*, mobility, wheelchair, impair*
    special|additional|support|other|any needs|requirements|assistance, adjustments, accommodations
    need ~ help|assistance
    sign language, interpreter, hearing loop|aid, neurodiver*, anything ~ should|need ~ know|aware
    barriere*, *behinderung*, *einschränkung*, rollstuhl*, toegankelijk*, *beperking*, handicap*
    mobilité, besoins particuliers|spécifiques, discapacidad*, movilidad, necesidad* especial*
    deficiência*, necessidade* especia*, niepełnospraw*, dostępnoś*, tillgänglighet*, engelli*
    erişilebilir*, esteettöm*,    инвалид*, 配慮, 障害, 障がい, バリアフリー, 无障碍, 残疾, 장애`),
  'health or diet': containing(`
    health, medical*, medication*, medicine*, illness*, diagnos*, injur*, pregnan*, vaccin*, covid
    blood type|group, diet, diets, dietary, vegan*, vegetari*, végétar*, *gluten*, *lactos*, laktos*
    halal, kosher, food|meal restriction*|requirement*|preference*|needs|choice, can't|cannot eat
    not|don't eat|drink, catering, kitchen ~ avoid|know, isst|essen du|sie nicht
    gesundheit*, *krankheit*, *erkrankung*, medikament*, *ernährung*, diät*
    essgewohnheit*, essenswünsche, gezondheid*, medisch*, *dieet*, santé, régime*, alimentaire*
    salud, enfermedad*, dieta*, dietétic*, alimentaria*, alimenticia*, salute, alimentar*, saúde
    zdrow*, diety, hälsa, specialkost, ruokavalio*, erityisruokavalio*, ruokarajoit*
    sağlık, diyet*, beslenme*, здоров*, диет*, 食べられない, 健康, 持病, 食事制限, 饮食, 忌口, 건강, 식이`),
  'beliefs or identity': containing(`
    *religi*, faith, belief*, believe in god, church, denomination, worship, politic*, vote|voted for
    trade union, ethnic*, race, racial, caste, sexual*, gender identity, transgender, lgbt*
    konfession*, glaube, politisch*, partei, geloof*, politiek*, croyance*, politique*
    creencia*, crença*, etni*, wyznanie, uskonto, dini, религ*, вероисповед*, 宗教, 信仰, 종교`),
  'contact details': containing(`
    address*, post code, postcode, postal code, zip, contact, next of kin
    passport number, instagram, twitter, facebook, linkedin, tiktok, snapchat, discord, telegram
    wechat, your handle, social media, *adresse*, anschrift, straße, plz, postleitzahl, *kontakt*
    notfall*, adres, *contactpersoon, code postal, coordonnées, d'urgence, dirección, domicilio
    código postal, contacto, emergencia, indirizzo, contatto, recapito, endereço, morada, contato
    адрес*, контакт*, 住所, 連絡先, 地址, 联系, 주소, 연락처`),
}

/** A favourite vegetarian dish, church or Instagram account is a fair question. */
const FAVOURITE = containing(`
  favourite, favorite, fave, lieblings*, liebste*, favoriete, préféré*, favorit*, preferit*
  preferid*, ulubion*, любим*, 好きな, 喜欢, 좋아하는`)

const ANSWERS: [PrivateTopic, RegExp][] = [
  [
    'health or diet',
    exactly(`
      vegan*, vegetari*, végétar*, veggie, pescatarian, pescetarian, halal, kosher, glutenfrei
      gluten|dairy|lactose|nut free, no pork|nuts|gluten|dairy|meat|alcohol, sans|sin|senza gluten*
      gluten, lactose, dairy, vegaani, gluteeniton, laktoositon, vejetaryen, glutensiz, helal
      asthma, diabetes, epilepsy`),
  ],
  [
    'beliefs or identity',
    exactly(`
      christianity, catholic, protestant, muslim, islam, jewish, hindu, sikh, buddhist, atheist
      agnostic, katholisch, evangelisch, católic*, catholique, musulman*`),
  ],
]
const HANDLE_OR_STREET =
  /^@[\w.]+$|^\d{1,4},? .{0,30}\b(?:street|st|road|rd|avenue|ave|lane|rue)\b|(?:straße|str\.|weg|straat) \d/i
const NOTHING = exactly('no, none, nothing, n a, na, nope, keine, nein, non, aucun*, ningun*, geen')

export function privateTopicOf(heading: string, answers: string[]): PrivateTopic | null {
  const words = wordsOf(heading)
  const isFair = FAVOURITE.test(words)
  const named = isFair ? undefined : PRIVATE_TOPICS.find((topic) => HEADINGS[topic].test(words))
  if (named || IS_AILMENT.test(words)) return named ?? 'health or diet'

  const said = answers.map(wordsOf).filter((answer) => answer && !NOTHING.test(answer))
  const often = (test: (answer: string) => boolean): boolean =>
    !isFair && said.some(test) && said.filter(test).length >= said.length / 3
  if (answers.filter((answer) => HANDLE_OR_STREET.test(answer)).length > answers.length / 2) {
    return 'contact details'
  }
  if (often((answer) => IS_AILMENT.test(answer))) return 'health or diet'
  return ANSWERS.find(([, list]) => often((answer) => list.test(answer)))?.[0] ?? null
}

export function mentionsAilment(answer: string): boolean {
  return IS_AILMENT.test(wordsOf(answer))
}
