<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import {
  FORMAT_NAMES,
  kindOf,
  KINDS,
  ruledOut,
  type Kind,
} from '@shared/tournament/planning/formats'
import { recommendWithin } from '@shared/tournament/planning/recommend'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useCheckIn } from './check-in'
import FormatFields from './FormatFields.vue'
import SeriesFields from './SeriesFields.vue'

const checkIn = useCheckIn()

const proposal = computed(() => checkIn.proposal)
const range = computed(() => proposal.value.setup.range)
const recommended = computed(() => proposal.value.recommended)
const format = computed({
  get: () => proposal.value.setup.format,
  set: (chosen) => (checkIn.answers.format = chosen),
})
const isOwn = computed(() => proposal.value.plan !== recommended.value)
const backToRecommended = computed(() => {
  const kind = kindOf(recommended.value.format)
  if (!checkIn.enough) return 'Use the recommended format'
  if (kind === kindOf(format.value)) return 'Use the recommended settings'
  return `Use the recommended: ${FORMAT_NAMES[kind]}`
})
const impossible = computed(() => KINDS.filter((kind) => ruledOut(kind, range.value)))

function choose(kind: Kind): void {
  if (kind === kindOf(format.value)) checkIn.answers.format = format.value
  else if (checkIn.enough && kind === kindOf(recommended.value.format))
    checkIn.answers.format = null
  else checkIn.answers.format = recommendWithin(kind, proposal.value.occasion).format
}
</script>

<template>
  <section class="box stack" aria-label="Format">
    <div class="kinds">
      <KeyButton
        v-for="kind in KINDS"
        :key="kind"
        :aria-pressed="kind === kindOf(format) && (isOwn || checkIn.enough)"
        :disabled="impossible.includes(kind)"
        @press="choose(kind)"
      >
        {{ FORMAT_NAMES[kind] }}
      </KeyButton>
    </div>
    <p v-if="impossible.length > 0" class="hint">
      {{ listed(impossible.map((kind) => FORMAT_NAMES[kind])) }} are played in pairs, and this game
      needs {{ range.min }} at a table.
    </p>
    <KeyButton v-if="isOwn" @press="checkIn.answers.format = null">
      <Star /> {{ backToRecommended }}
    </KeyButton>
    <p v-else-if="checkIn.enough" role="status">
      <Star /> <b>Recommended.</b> {{ recommended.reason }}
    </p>
    <p v-else class="hint">A format will be recommended as people enter.</p>
    <template v-if="isOwn || checkIn.enough">
      <FormatFields v-model="format" :range="range" />
      <SeriesFields v-model="checkIn.answers.series" :setup="proposal.setup" />
    </template>
  </section>
</template>

<style scoped>
section {
  min-height: 8rem;
  overflow-y: auto;
}

.kinds {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
  font-size: 0.9rem;
}

.kinds > button {
  flex: 1 1 auto;
  padding: 0.1rem 0.4rem;
}

/* Its long name takes two lines, so that the formats take two rows and their settings are in sight. */
.kinds > button:last-child {
  flex-basis: 7rem;
}

.kinds :deep(.label) {
  text-align: center;
  white-space: normal;
}

svg {
  width: 0.9em;
  height: 0.9em;
  color: var(--accent);
  fill: currentColor;
}
</style>
