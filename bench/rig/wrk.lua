-- Given a body, posts it with a new number in place of each SERIAL. Ends by printing its totals as JSON.
function init(args)
  local body, serial = args[1], 0
  if body then
    request = function()
      serial = serial + 1
      return wrk.format("POST", nil, nil, (body:gsub("SERIAL", serial)))
    end
  end
end

function done(summary)
  local errors = summary.errors
  io.write(string.format('\n{"requests":%d,"microseconds":%d,"failures":%d}\n', summary.requests,
    summary.duration, errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
