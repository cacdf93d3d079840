<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted, listed } from '@shared/base/text'
import { titled } from '@renderer/features/history/result-wording'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { clockTime, isolated, longDate } from '@renderer/ui/wording'

const FEWEST_SHOWN = 2

/** `quiet` is for a page on which resuming one is not the next step. */
defineProps<{ quiet?: boolean }>()
const emit = defineEmits<{ resume: [] }>()
const room = useRoom()
const navigation = useNavigation()
const showAll = ref(false)

const shown = computed(() =>
  room.openMatches.filter(
    ({ id }, index) =>
      showAll.value ||
      index < FEWEST_SHOWN ||
      id === room.match?.id ||
      room.evening?.openMatchIds.includes(id),
  ),
)
const folded = computed(() => room.openMatches.length - shown.value.length)

function resume(matchId: string): void {
  emit('resume')
  void navigation.resume(matchId)
}
</script>

<template>
  <section v-if="shown.length > 0" class="box tight stack">
    <h2>Unfinished</h2>
    <ul class="stack" aria-label="Unfinished matches">
      <li v-for="match in shown" :key="match.id" class="row">
        <div class="grow">
          <p>{{ titled(match) }} with {{ listed(match.names.map(isolated)) }}</p>
          <p v-if="match.id === room.match?.id" class="hint showing">On the big screen</p>
          <p v-else-if="match.date === room.evening?.date" class="hint">
            Since {{ clockTime(match.startedAt) }}
          </p>
          <p v-else class="hint">{{ longDate(match.date) }}, {{ clockTime(match.startedAt) }}</p>
        </div>
        <KeyButton :primary="!quiet" @press="resume(match.id)">Resume</KeyButton>
      </li>
    </ul>
    <KeyButton v-if="folded > 0" @press="showAll = true">
      Show {{ counted(folded, 'older one') }}
    </KeyButton>
    <p class="hint">
      Resume puts one on the big screen, and the others wait. To be rid of one, resume it and end it
      from the menu.
    </p>
  </section>
</template>

<style scoped>
.showing {
  color: var(--accent);
  font-weight: 700;
}
</style>
