-- Has wrk print how many replies a second were a 200.

local threads = {}
answered = 0

function setup(thread)
  table.insert(threads, thread)
end

function response(status)
  if status == 200 then answered = answered + 1 end
end

function done(summary)
  local total = 0
  for _, thread in ipairs(threads) do total = total + thread:get("answered") end
  print("200s a second: " .. total / (summary.duration / 1e6))
end
