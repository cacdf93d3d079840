<script setup lang="ts">
import { computed, nextTick, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { playersIn } from '@shared/league/ledger'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { playersOn } from '@shared/score-sheets/live-sheet'
import type { Shelf } from '@renderer/features/library/shelf'
import ShowOnScreen from '@renderer/features/screens/ShowOnScreen.vue'
import RulingNote from '@renderer/features/rulings/RulingNote.vue'
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isSame } from './changes'
import { useFinishing } from './finishing'
import FormEditor from './FormEditor.vue'
import { provideSheet } from './in-hand'
import type { LineUp } from './line-up'
import { holdsWork, isSittingOpen, useSheets } from './open-sheets'
import type { Opening } from './opening'
import { saveCorrection, saveResult, uncorrected } from './save-sheet'
import SheetBody from './SheetBody.vue'
import SheetList from './SheetList.vue'
import SheetNote from './SheetNote.vue'

const props = defineProps<{
  view: OpenSheet
  opening: Opening
  shelf: Shelf
  lineUp?: LineUp
  carriedOn: boolean
  /** Whether the host has closed it. */
  gone: boolean
}>()
const emit = defineEmits<{ ready: []; resume: [sheetId: string]; saved: []; close: [] }>()

const room = useRoom()
const sheets = useSheets()
const correcting = props.opening.kind === 'result' ? props.opening.result : undefined
const from = props.opening.kind === 'sitting' ? props.opening.sittingId : null
const since = room.evening?.results[0]?.playedAt ?? 0
const original = correcting ? uncorrected(correcting) : props.carriedOn ? null : props.view.sheet
const inHand = provideSheet({
  view: () => props.view,
  shelf: props.shelf,
  lineUp: props.lineUp,
  played: correcting && playersIn(correcting),
})
const { sheet } = inHand
const body = useTemplateRef('body')
const reason = ref('')
const discarding = ref(false)
const changingForm = ref(false)

const { finish, onDone, isClosing } = useFinishing(inHand, body, async () => {
  await (correcting
    ? saveCorrection(inHand, correcting, reason.value)
    : saveResult(inHand, { since, from }))
  emit('saved')
  emit('close')
})

const isCopy = computed(() => props.view.corrects !== null || props.view.reportId !== null)
const worthKeeping = computed(() =>
  isCopy.value ? !isSame(sheet.value, original) : holdsWork({ ...props.view, sheet: sheet.value }),
)
const keeping = computed(() => {
  if (!worthKeeping.value) return ''
  return props.carriedOn
    ? 'This is not saved yet. Closing keeps it.'
    : 'Closing keeps it for later.'
})
/** Sheets of no table that this one may be meant to be. */
const offers = computed(() => {
  if (isCopy.value || props.view.heat || worthKeeping.value) return []
  const names = playersOn(sheet.value).map(({ name }) => name)
  const isTheirs = (other: OpenSheet): boolean =>
    !isSittingOpen(other.sittingId) && other.sheet.players.some(({ name }) => names.includes(name))
  return sheets.unfinished.filter(
    (other) => !other.heat && other.tableId === null && (!from || isTheirs(other)),
  )
})
const fate = computed(() => {
  const { sittingId, heat } = props.view
  const isHandedIn = room.reports.some((report) =>
    heat ? isSame(report.heat, heat) : sittingId !== null && report.sittingId === sittingId,
  )
  if (isCopy.value) return 'Somebody else has just dealt with this result.'
  return isHandedIn
    ? 'The table has just handed this sheet in. It is waiting for you to confirm it.'
    : 'Somebody else has just saved this sheet, or discarded it.'
})

async function discard(): Promise<void> {
  isClosing.value = true
  if (await sheets.discard(props.view.id)) emit('close')
  else isClosing.value = false
}

async function start(): Promise<void> {
  changingForm.value = false
  await nextTick()
  body.value?.start()
}

/** A table's sheet stays even when it is empty, since its tablet or a phone may be on it. */
async function dropIfEmpty(): Promise<void> {
  const { id: sheetId, sittingId, heat } = props.view
  const isShared = !isCopy.value && (sittingId !== null || heat !== null)
  if (props.gone || isClosing.value || isShared || worthKeeping.value) return
  try {
    await sheets.sent()
    await room.request('sheet.discard', { sheetId })
  } catch (error) {
    // The host clears it away on another evening.
    if (!(error instanceof Refusal)) throw error
  }
}

watch(sheet, () => (discarding.value = false))
onMounted(() => start().then(() => emit('ready')))
onUnmounted(dropIfEmpty)
</script>

<template>
  <p v-if="gone && !isClosing" v-focus class="prompt" role="alert" tabindex="-1">{{ fate }}</p>
  <FormEditor v-else-if="changingForm" @close="start" />
  <template v-else>
    <RulingNote :view="view" :correcting="correcting" />
    <p v-if="correcting?.kind === 'unranked'" class="hint">
      This result counts nowhere. Saving it here makes it count.
    </p>
    <SheetBody ref="body" @done="onDone">
      <template #setup>
        <KeyButton v-if="!sheet.form.bestOf" @press="changingForm = true"
          >Change the sheet</KeyButton
        >
      </template>
      <input
        v-if="correcting"
        v-model="reason"
        class="grow"
        aria-label="Reason"
        placeholder="Reason, if you like"
        dir="auto"
      />
    </SheetBody>
    <SheetList
      v-if="offers.length > 0"
      class="offers"
      :views="offers"
      @resume="emit('resume', $event)"
    />
    <footer class="row">
      <SheetNote>
        Enter moves on{{
          sheet.form.bestOf
            ? ', game after game'
            : sheet.form.byRounds
              ? ', round after round'
              : ', and saves after the last'
        }}. A cell takes a sum, such as 34+7. {{ keeping }}
      </SheetNote>
      <ShowOnScreen :sheet-id="view.id" />
      <KeyButton v-if="worthKeeping" @press="discarding ? discard() : (discarding = true)">
        {{ discarding ? 'Really discard?' : 'Discard' }}
      </KeyButton>
      <KeyButton class="finish" hotkey="Ctrl Enter" primary @press="finish">
        {{ correcting ? 'Save the correction' : 'Save the result' }}
      </KeyButton>
    </footer>
  </template>
</template>

<style scoped>
.offers {
  min-height: 3rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--raised);
  overflow-y: auto;
}
</style>
