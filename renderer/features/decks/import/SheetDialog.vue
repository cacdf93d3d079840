<script setup lang="ts">
import { computed } from 'vue'
import { counted, MAX_TEXT_LENGTH } from '@shared/base/text'
import PersonCard from '@renderer/games/people/PersonCard.vue'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'
import ImportFrame from '@renderer/features/files/ImportFrame.vue'
import ImportProblems from '@renderer/features/files/ImportProblems.vue'
import ImportRemarks from '@renderer/features/files/ImportRemarks.vue'
import ImportSheet from '@renderer/features/files/ImportSheet.vue'
import { changesIn, useDeckImport, type DeckDraft } from './deck-import'
import SheetColumns from './SheetColumns.vue'
import SheetFindings from './SheetFindings.vue'
import SheetQuestions from './SheetQuestions.vue'

const props = defineProps<{ draft: DeckDraft }>()

const room = useRoom()
const importing = useDeckImport()

const name = computed({
  get: () => props.draft.choices.deck ?? props.draft.report?.deck.name ?? '',
  set: (deck) => void importing.choose({ deck }),
})
const target = computed({
  get: () => (props.draft.report?.deck.isNew ? '' : (props.draft.report?.deck.name ?? '')),
  set: (deck) => (name.value = deck),
})

const unanswered = computed(
  () => props.draft.report?.columns.filter(({ question }) => question === 'open').length ?? 0,
)
const isBlocked = computed(() => {
  const { refusal, report } = props.draft
  return refusal !== null || (report?.problems.count ?? 0) > 0 || unanswered.value > 0
})
const changes = computed(() =>
  props.draft.report ? changesIn(props.draft.report, ['adds', 'updates', 'takes out']) : '',
)
const verdict = computed(() => {
  const { waiting, report } = props.draft
  if (waiting) return 'Reading…'
  // The list of problems may be out of sight, under the columns.
  const [problem] = report?.problems.first ?? []
  if (problem) return problem.message
  if (unanswered.value > 0) return `Answer ${counted(unanswered.value, 'question')} above first.`
  if (!report || isBlocked.value) return 'Nothing will be imported until this is put right.'
  const skips = report.skipped.count ? `, and skips ${counted(report.skipped.count, 'line')}` : ''
  const remarks = report.repeats.count + report.differences.count + report.notes.count
  const check = remarks > 0 ? ` ${counted(remarks, 'note')} below.` : ''
  const { count } = report.unwilling
  const refused = count > 0 ? ` ${count} did not agree to be shown.` : ''
  const does = report.deck.isNew
    ? `makes a deck of ${counted(report.added.count, 'card')}`
    : changes.value || 'adds nothing new'
  return `This ${does}${skips}.${refused}${check}`
})
</script>

<template>
  <ImportFrame
    :title="`Import a deck from ${isolated(draft.name)}`"
    :refusal="draft.refusal"
    :verdict="verdict"
    :ready="!draft.waiting && !isBlocked && !importing.applying && changes !== ''"
    @apply="importing.apply"
    @close="importing.close"
  >
    <div v-if="draft.report" class="sides">
      <div class="stack sheet">
        <div class="row deck">
          <label class="row grow">
            Deck
            <input
              v-model="name"
              class="grow"
              type="text"
              dir="auto"
              :maxlength="MAX_TEXT_LENGTH"
            />
          </label>
          <select
            v-if="room.decks.length > 0"
            v-model="target"
            aria-label="New deck, or add to one"
          >
            <option value="">A new deck</option>
            <option v-for="deck in room.decks" :key="deck.id" :value="deck.name">
              Add to {{ isolated(deck.name) }}
            </option>
          </select>
          <ImportSheet
            :layout="draft.report.layout"
            :chosen="draft.choices.sheet"
            @change="importing.choose({ sheet: $event })"
          />
        </div>
        <SheetQuestions :report="draft.report" :choices="draft.choices" />
        <section v-if="draft.report.unwilling.count > 0" class="stack" aria-label="No card">
          <h3>No card for {{ draft.report.unwilling.count }} who did not agree to be shown</h3>
          <ImportRemarks :remarks="draft.report.unwilling" :layout="draft.report.layout" />
        </section>
        <SheetColumns :report="draft.report" :choices="draft.choices" />
        <ImportProblems
          v-if="draft.report.problems.count > 0"
          :problems="draft.report.problems"
          :layout="draft.report.layout"
        />
        <SheetFindings
          v-else-if="unanswered === 0"
          :report="draft.report"
          :choices="draft.choices"
        />
      </div>
      <ul v-if="draft.report.samples.length > 0" class="stack samples" aria-label="Sample cards">
        <li v-for="(person, index) in draft.report.samples" :key="index">
          <PersonCard :card="person" />
        </li>
      </ul>
    </div>
  </ImportFrame>
</template>

<style scoped>
.deck {
  flex-wrap: wrap;
}

.deck select {
  max-width: 20rem;
}

.sides {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 0.8rem;
}

.sheet {
  flex: 1 1 22rem;
  gap: 0.8rem;
  min-width: 0;
}

/* They stay in sight while the labels are changed. */
.samples {
  position: sticky;
  top: 0;
  padding: 1px;
}

.samples li {
  width: 16.5rem;
  height: 13.5rem;
}
</style>
