<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Scheme } from '@shared/league/season'
import PointsByPlace from '@renderer/features/tournament/rules/PointsByPlace.vue'
import { SCHEMES } from './season-wording'

const FIRST_TABLE = [10, 6, 3, 1]

const scheme = defineModel<Scheme>({ required: true })
const kind = ref(scheme.value.kind)
/** Kept while another scheme is looked at. */
const byPlace = ref<Extract<Scheme, { kind: 'places' }>>(
  scheme.value.kind === 'places' ? scheme.value : { kind: 'places', points: [...FIRST_TABLE] },
)

watch(kind, (now) => {
  scheme.value = now === 'places' ? byPlace.value : { kind: now }
})
</script>

<template>
  <fieldset class="stack">
    <legend class="hint">Points for a match</legend>
    <template v-for="({ title, example }, each) in SCHEMES" :key="each">
      <label class="scheme">
        <input v-model="kind" type="radio" name="scheme" :value="each" />
        <span class="field">
          {{ title }} <span class="hint">{{ example }}</span>
        </span>
      </label>
      <div v-if="each === 'places' && kind === 'places'" class="places stack">
        <PointsByPlace v-model="byPlace" />
      </div>
    </template>
    <slot />
    <p class="hint note">
      <b>Teams:</b> a team finishes as one player would, and each member gets its points. One
      against all is two teams.
    </p>
    <p class="hint">
      <b>Co-operative games:</b> won or lost, everyone ties, so {{ SCHEMES[kind].together }}. It is
      nobody’s win, and moves no rating.
    </p>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 0.3rem;
  padding: 0;
}

.scheme {
  display: flex;
  gap: 0.6rem;
  cursor: pointer;
}

.scheme .field {
  gap: 0;
}

.places {
  padding-left: 1.8rem;
}

.note {
  padding-top: 0.6rem;
  border-top: 1px solid var(--raised);
}
</style>
