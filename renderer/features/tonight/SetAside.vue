<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted, listed } from '@shared/base/text'
import { titled } from '@renderer/features/history/result-wording'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { clockTime, isolated, shortDate } from '@renderer/ui/wording'
import { useTonight } from './tonight'

const FEWEST_SHOWN = 2

const room = useRoom()
const navigation = useNavigation()
const tonight = useTonight()
const showAll = ref(false)

const all = computed(() =>
  room.openMatches.filter(({ id }) => !tonight.sittings.some(({ matchId }) => matchId === id)),
)
const shown = computed(() =>
  all.value.filter(
    ({ id }, index) =>
      showAll.value || index < FEWEST_SHOWN || room.evening?.openMatchIds.includes(id),
  ),
)
</script>

<template>
  <section v-if="all.length > 0" class="box stack">
    <h2>Set aside</h2>
    <ul class="stack" aria-label="Matches set aside">
      <li v-for="match in shown" :key="match.id" class="row">
        <div class="grow">
          <b>{{ titled(match) }}</b>
          <p class="hint">
            {{ listed(match.names.map(isolated)) }} ·
            {{
              match.date === room.evening?.date ? clockTime(match.startedAt) : shortDate(match.date)
            }}
          </p>
        </div>
        <KeyButton
          title="To be rid of it, resume it and end it from the menu"
          @press="navigation.resume(match.id)"
        >
          Resume
        </KeyButton>
      </li>
    </ul>
    <KeyButton v-if="all.length > shown.length" @press="showAll = true">
      Show {{ counted(all.length - shown.length, 'older one') }}
    </KeyButton>
  </section>
</template>
