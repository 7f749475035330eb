-- Given a body, posts it with a new number of 12 digits in place of each SERIAL, and each of the further arguments
-- in turn in place of CHOICE. Ends by printing its totals as JSON.
function init(args)
  local body, serial = args[1], 0
  if body then
    request = function()
      serial = serial + 1
      local choice = #args > 1 and args[2 + serial % (#args - 1)] or ""
      local filled = body:gsub("SERIAL", string.format("%012d", serial)):gsub("CHOICE", choice)
      return wrk.format("POST", nil, nil, filled)
    end
  end
end

function done(summary)
  local errors = summary.errors
  io.write(string.format('\n{"requests":%d,"microseconds":%d,"failures":%d}\n', summary.requests,
    summary.duration, errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
